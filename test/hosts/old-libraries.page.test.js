// Host pages with Debian's copies of two libraries that replace the browser's built-ins.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { test } from 'vitest';
import { dailyDeal } from '../../dist/engine.js';
import { installPackages } from '../../scripts/browser.js';
import { ENGLISH, localeScript, TRANSLATIONS } from '../support/catalogues.js';
import { gameIn, heard, playHole, reload, SCRIPT, stateOf, useSite } from '../support/site.js';
import { tour } from '../support/tour.js';

const FOLDER = '/usr/share/javascript';
const LIBRARIES = {
  'Prototype 1.7.3': {
    files: ['prototype/prototype-1.7.3.js'],
    version: '`Prototype ${Prototype.Version}`',
  },
  'MooTools 1.4.5': {
    files: ['mootools/mootools-core-nc.js', 'mootools/mootools-more-nc.js'],
    version: '`MooTools ${MooTools.version}`',
  },
};
const CLASSIC = '<script src="/dist/golf-solitaire.classic.js"></script>';

if (!Object.values(LIBRARIES).every(({ files }) => existsSync(`${FOLDER}/${files[0]}`))) {
  installPackages(['libjs-prototype', 'libjs-mootools'], 'These tests need two old libraries.');
}

const site = useSite();

for (const [name, { files, version }] of Object.entries(LIBRARIES)) {
  const library = () =>
    files
      .map((file) => site.add(readFileSync(`${FOLDER}/${file}`), { path: `/${file}` }))
      .map((address) => `<script src="${address}"></script>`)
      .join('');

  test(`after ${name}, every screen comes up, in another language`, async () => {
    const head = library() + SCRIPT + localeScript('de');
    const page = await site.show('<golf-solitaire lang="de"></golf-solitaire>', { head });
    assert.equal(await page.evaluate(version), name);
    for await (const screen of tour(await gameIn(page), { ...ENGLISH, ...TRANSLATIONS.de })) {
      assert.deepEqual(page.errors, [], screen);
    }
  });

  test(`before ${name}, a daily is played with motion, and kept`, async () => {
    const page = await site.show(
      '<golf-solitaire mode="daily" seed="2027-03-14"></golf-solitaire>',
      {
        head: CLASSIC + library(),
        // East of Greenwich, a date that is read as local time falls on the day before.
        timezoneId: 'Pacific/Auckland',
        reducedMotion: 'no-preference',
      },
    );
    const game = await gameIn(page);
    const { deal, results } = await playHole(game);
    assert.equal(deal, dailyDeal('2027-03-14').number);
    assert.deepEqual(await heard(page, 'golf-error'), []);
    await reload(game);
    assert.deepEqual((await stateOf(game)).results, results);
  });
}
