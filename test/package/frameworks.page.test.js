import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, it } from 'vitest';
import {
  clickMove,
  gameIn,
  heard,
  playHole,
  ROOT,
  SCRIPT,
  stateOf,
  useSite,
} from '../support/site.js';
import { docSnippet } from '../support/doc-snippets.js';
import { copyExample, run, TSC, VITE, writeFiles } from '../support/project.js';

const MANIFEST = JSON.parse(readFileSync(join(ROOT, 'custom-elements.json'), 'utf8'));
const [ELEMENT] = MANIFEST.modules[0].declarations;
const [ATTRIBUTES, EVENTS, CUSTOM_PROPERTIES] = ['attributes', 'events', 'cssProperties'].map(
  (kind) => ELEMENT[kind].map(({ name }) => name),
);
const PROPERTIES = ELEMENT.attributes.map(({ fieldName }) => fieldName);

const union = (names) => names.map((name) => `'${name}'`).join(' | ');
const CLUB_PROPS = union(['for', 'game', 'src', 'headers']);
const TODAY_PROPS = union(['href', 'series', 'timeZone', 'firstDate', 'profile']);
const camelCase = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

const FRAMEWORKS = {
  react: {
    component: 'GolfGame.tsx',
    packages: ['react', 'react-dom', '@types/react', '@types/react-dom'],
    checker: TSC,
    documented: ['GolfGame.tsx'],
    sound: 'off',
    mistakes: {
      colour: ['--golf-felt', '--golf-fleet', /'--golf-fleet'' does not exist/],
      attribute: [
        'share-url="https://club.example/golf"',
        'share-url={7}',
        /'number' is not assignable/,
      ],
    },
    everyName: `import type { JSX } from 'react';
      type Tag = JSX.IntrinsicElements['golf-solitaire'];
      export type Props = Pick<Tag, ${union([...ATTRIBUTES, ...PROPERTIES, ...EVENTS.map((type) => `on${type}`)])}>;
      export type Club = Pick<JSX.IntrinsicElements['golf-leaderboard' | 'golf-sync'], ${CLUB_PROPS} | 'ongolf-error'>;
      export type Today = Pick<JSX.IntrinsicElements['golf-today'], ${TODAY_PROPS} | 'time-zone'>;
      export type Style = Pick<NonNullable<Tag['style']>, ${union(CUSTOM_PROPERTIES)}>;`,
  },
  vue: {
    component: 'GolfGame.vue',
    packages: ['vue', 'vite', '@vitejs/plugin-vue'],
    checker: join(ROOT, 'node_modules/vue-tsc/bin/vue-tsc.js'),
    documented: ['GolfGame.vue', 'vite.config.ts'],
    sound: false,
    everyName: `<script lang="ts">import type { GlobalComponents } from 'vue';
      type Tag = InstanceType<GlobalComponents['golf-solitaire']>['$props'];
      export type Props = Pick<Tag, ${union([...PROPERTIES, ...EVENTS.map((type) => camelCase(`on-${type}`))])}>;
      type ClubTag = InstanceType<GlobalComponents['golf-leaderboard' | 'golf-sync']>['$props'];
      export type Club = Pick<ClubTag, ${CLUB_PROPS} | 'onGolfError'>;
      export type Today = Pick<InstanceType<GlobalComponents['golf-today']>['$props'], ${TODAY_PROPS}>;
      </script>`,
  },
};

/** What to replace in an example, with what, and the error that must follow. */
const MISTAKES = {
  value: ['rule="wrap"', 'rule="warp"', /'"warp"' is not assignable/],
  name: ['rule="wrap"', 'rules="wrap"', /'rules' does not exist|'\{.*rules.*' is not assignable/],
  detail: ['detail.strokes', 'detail.waste', /'waste' does not exist on type 'HoleResult'/],
  method: ['?.undo()', '?.move(7)', /'7' is not assignable to parameter of type 'Move'/],
};

const site = useSite();

for (const [name, framework] of Object.entries(FRAMEWORKS)) {
  const { component, packages, checker, documented, sound, everyName } = framework;
  describe(`the ${name} example`, () => {
    const read = (file) => readFileSync(join(ROOT, 'examples', name, file), 'utf8');
    let folder;

    beforeAll(async () => {
      folder = copyExample(name, packages);
      await run(folder, 'node', VITE, 'build');
    });

    async function visit() {
      const { origin } = await site.otherSite(join(folder, 'dist'));
      const page = await site.visit(origin);
      await page
        .getByRole('status')
        .getByText(/^Deal \d+$/)
        .waitFor();
      const says = (text) => page.locator('output').getByText(text, { exact: true }).waitFor();
      const press = (label) => page.getByRole('button', { name: label }).click();
      return { page, game: page.locator('golf-solitaire'), says, press };
    }

    it('plays a hole, and shows the result that it hears', async () => {
      const { page, game, says, press } = await visit();
      await press('Play deal 617');
      await says('Deal 617');
      const { rule, strokes } = await playHole(game);
      await says(`Strokes: ${strokes}`);
      assert.equal(rule, 'wrap');
      assert.equal(await game.evaluate((element) => element.sound), sound);
      assert.deepEqual(page.errors, []);
    });

    it('keeps a random deal through re-renders, and deals once for a new seed', async () => {
      const { page, game, says, press } = await visit();
      const { deal } = await stateOf(game);
      for (const left of [15, 14]) {
        await clickMove(game, 'flip');
        await says(`Flips left: ${left}`);
      }
      await press('Take back');
      await says('Flips left: 15');
      await press('Play deal 617');
      await says('Deal 617');
      await clickMove(game, 'flip');
      await press('Play deal 617');
      await clickMove(game, 'flip');
      await says('Flips left: 14');
      const starts = await heard(page, 'hole-start');
      assert.deepEqual(
        starts.map((state) => state.deal),
        [deal, 617],
      );
      assert.deepEqual(page.errors, []);
    });

    it('types every name in the manifest, and refuses a wrong prop, detail or argument', async () => {
      const mistakes = Object.entries({ ...MISTAKES, ...framework.mistakes });
      writeFiles(folder, { [`every-name-${component}`]: everyName });
      for (const [kind, [right, wrong]] of mistakes) {
        writeFiles(folder, { [`${kind}-${component}`]: read(component).replace(right, wrong) });
      }
      // One run checks the example and its spoilt copies, since each run takes seconds.
      const { stdout } = await run(folder, 'node', checker, '--pretty', 'false').then(
        () => assert.fail('no mistake was found'),
        (error) => error,
      );
      const errors = stdout.trim().split(/\n(?=\S)/);
      for (const [kind, [, , message]] of mistakes) {
        assert.match(errors.find((error) => error.startsWith(`${kind}-`)) ?? 'no error', message);
      }
      assert.equal(errors.length, mistakes.length, stdout);
    });

    it('is the code in docs/guides/frameworks.md', () => {
      for (const code of documented.map(read))
        assert.equal(docSnippet('guides/frameworks.md', code), code);
    });
  });
}

it('Vue can take away a number that it has bound', async () => {
  const page = await site.show('<div id="app"></div>', {
    head: `${SCRIPT}<script src="/node_modules/vue/dist/vue.global.prod.js"></script>`,
  });
  await page.evaluate(() => {
    const { createApp, h, ref } = window.Vue;
    window.props = ref({ seed: 617 });
    createApp(() => h('golf-solitaire', window.props.value)).mount('#app');
  });
  const game = await gameIn(page);
  const bind = (props) =>
    game.evaluate(async (element, props) => {
      window.props.value = props;
      await window.Vue.nextTick();
      await element.updateComplete;
      return [element.seed, element.at];
    }, props);

  assert.equal((await stateOf(game)).deal, 617);
  await bind({ seed: undefined });
  await game.getByRole('button', { name: 'Single deal' }).waitFor();
  assert.deepEqual(await bind({ seed: 0, at: 3 }), [0, 3]);
  assert.equal((await stateOf(game)).seed, '0');
  assert.deepEqual(await bind({}), [undefined, undefined]);
});
