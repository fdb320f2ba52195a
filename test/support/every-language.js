// Looks at whatever is on a page in each language in turn, so that one walk serves them all.
// LANGS=nl,pl picks languages. SHOTS=folder saves what was looked at, ten screens to a picture.
import assert from 'node:assert/strict';
import { localeScript, TAGS, TRANSLATIONS } from './catalogues.js';
import { textFaultsOf } from './text-faults.js';

const ALL = ['en', ...TAGS];
const LANGUAGES = process.env.LANGS?.trim().split(/[\s,]+/) ?? ALL;
const { SHOTS } = process.env;
const SHOTS_IN_A_PICTURE = 10;

for (const tag of LANGUAGES)
  assert.ok(ALL.includes(tag), `LANGS has "${tag}", which is not one of ${ALL}.`);

export const LANGUAGE_SCRIPTS = LANGUAGES.filter((tag) => tag !== 'en')
  .map((tag) => localeScript(tag))
  .join('');

/** The loader must fetch a language, and the club hears of it from the game, so it may take a moment. */
async function setLanguage(host, tag) {
  const frame = `.frame[lang="${tag}"][dir=${TRANSLATIONS[tag]?.direction ?? 'ltr'}]`;
  await host.page().evaluate((tag) => (document.documentElement.lang = tag), tag);
  await host.locator(frame).waitFor({ state: 'attached' });
}

async function savePictures(page, name, shots) {
  const sheet = await page.context().newPage();
  await sheet.setViewportSize({ width: 1680, height: 600 });
  for (const tag of LANGUAGES) {
    const figures = shots
      .filter((shot) => shot.tag === tag)
      .map(({ screen, png }) => `<div>${screen}<br><img src="data:image/png;base64,${png}"></div>`);
    for (let number = 1; figures.length; number++) {
      const row = figures.splice(0, SHOTS_IN_A_PICTURE).join('');
      await sheet.setContent(`<body style="display:flex;flex-wrap:wrap;gap:12px">${row}`);
      await sheet.screenshot({ path: `${SHOTS}/${tag}-${name}-${number}.png`, fullPage: true });
    }
  }
}

/**
 * Each of `screens` is the name of what the page is showing, in English. Resolves to the faults in
 * `host`, each named once: those of its text, and any that `checks` find.
 */
export async function faultsInEveryLanguage(name, host, screens, checks = []) {
  const [faults, shots] = [new Map(), []];
  for await (const screen of screens) {
    for (const tag of LANGUAGES) {
      await setLanguage(host, tag);
      const found = await Promise.all([textFaultsOf, ...checks].map((check) => check(host)));
      for (const fault of found.flat()) {
        if (!faults.has(tag + fault)) faults.set(tag + fault, `${tag}, ${screen}: ${fault}`);
      }
      if (SHOTS) shots.push({ tag, screen, png: (await host.screenshot()).toString('base64') });
    }
    await setLanguage(host, 'en');
  }
  if (SHOTS) await savePictures(host.page(), name, shots);
  return [...faults.values()].sort();
}
