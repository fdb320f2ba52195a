// The stories of support/sync-stories.js, through the real elements and the real server.
import assert from 'node:assert/strict';
import { test } from 'vitest';
import { NOW } from '../support/club.js';
import { clubSite, dailyTag } from '../support/club-site.js';
import { useSite } from '../support/site.js';
import { finishDeal, seedsIn, seedsSavedBy, SYNC } from '../support/sync.js';
import { storiesOf, tell } from '../support/sync-stories.js';

const STORIES = Number(process.env.SYNC_STORIES ?? 2);
const site = useSite();

/** How each question begins, and each answer's label. */
const WORDS = {
  whoIsPlaying: 'This site cannot be reached',
  guestPlay: 'This browser has games',
  notErased: 'The site did not confirm',
  itIsMe: 'Yes, that was me',
  playAsGuest: 'No, play as a guest',
  addIt: 'Add them',
  leaveIt: 'No, thanks',
  close: 'Close',
  continue: 'Continue',
};

/** Runs in each page. It stands for the network and the clock, so a story is the same on any machine. */
function takeControl({ line, now }) {
  const { fetch, setTimeout } = window;
  const story = (window.story = { line, now, held: [], pending: 0 });
  Date.now = () => story.now;
  // No retry or time-out comes at a moment that the story has not chosen.
  window.setTimeout = (act, ms, ...rest) => (ms >= 1000 ? 0 : setTimeout(act, ms, ...rest));
  window.fetch = async (...request) => {
    if (story.line === 'held') await new Promise((release) => story.held.push(release));
    if (story.line === 'down') throw new TypeError('The line is down.');
    story.pending++;
    try {
      const response = await fetch(...request);
      const whole = new Response(await response.text(), response);
      if (story.line === 'answersLost') throw new TypeError('The answer was lost.');
      return whole;
    } finally {
      story.pending--;
    }
  };
  story.settle = async () => {
    for (let quiet = 0; quiet < 8; quiet = story.pending ? 0 : quiet + 1) {
      await document.querySelector('golf-solitaire')?.updateComplete;
      await new Promise((resolve) => setTimeout(resolve, 1));
    }
  };
}

function pageOf(tab) {
  const game = tab.locator('golf-solitaire');
  const settle = () => tab.evaluate(() => window.story.settle());
  const settled = (act) => (given) => act(given).then(settle);
  const press = (name, scope = game) =>
    scope.getByRole('button', { name, exact: true }).last().dispatchEvent('click');
  return {
    get profile() {
      return game.evaluate(({ profile }) => profile ?? null);
    },
    get seeds() {
      return game.evaluate((element) => element.exportData()).then((text) => seedsIn([text]));
    },
    get question() {
      const keyOf = (text) => Object.keys(WORDS).find((key) => text.startsWith(WORDS[key])) ?? text;
      return game
        .locator('#question')
        .allInnerTexts()
        .then(([text]) => text && keyOf(text));
    },
    press: settled((answer) => press(WORDS[answer], game.getByRole('alertdialog'))),
    finish: settled((seed) => finishDeal(game, seed)),
    focus: settled(() => tab.evaluate(() => window.dispatchEvent(new Event('focus')))),
    reset: settled(async () => {
      if (await game.evaluate(({ state }) => state?.over)) {
        await game.evaluate((element) => element.newGame({ mode: 'single' }));
      }
      if (!(await game.getByRole('button', { name: 'Reset', exact: true }).count())) {
        if (!(await game.getByRole('button', { name: 'Statistics' }).count())) await press('Menu');
        await press('Statistics');
      }
      for (const name of ['Reset', 'Erase']) await press(name);
    }),
    async close() {
      await tab.evaluate(() => document.querySelector('golf-sync').remove());
      await settle();
      await tab.close();
    },
  };
}

async function worldOf(t) {
  const host = await clubSite(t, site, dailyTag('') + SYNC);
  const { club } = host;
  const tabs = new Set();
  let now = Date.parse(NOW);
  const change = (tab, fields) =>
    tab.evaluate((fields) => {
      const story = Object.assign(window.story, fields);
      if (fields.line) for (const release of story.held.splice(0)) release();
      return story.settle();
    }, fields);

  async function browser() {
    const player = await site.player();
    let [line, tab] = ['good'];
    return {
      signIn: (user) => host.signIn(player, user),
      setLine: async (name) => ((line = name) && tabs.has(tab) ? change(tab, { line }) : undefined),
      clear: () => tab.evaluate(() => localStorage.clear()),
      async open() {
        const prepared = {
          newPage: async () => {
            const page = await player.newPage();
            await page.addInitScript(takeControl, { line, now });
            return page;
          },
        };
        ({ page: tab } = await host.open(prepared));
        tabs.add(tab.on('close', (closed) => tabs.delete(closed)));
        await change(tab, {});
        return pageOf(tab);
      },
    };
  }

  async function pass(ms) {
    now += ms;
    await club.setClock(new Date(now).toISOString());
    await Promise.all(
      [...tabs].map((tab) => tab.evaluate((time) => (window.story.now = time), now)),
    );
  }

  const ask = (as, body) => club.ask('/progress', { as, body });
  return {
    ...{ browser, pass, seedsOf: (user) => seedsSavedBy(host, user) },
    profileOf: async (user) => (await ask(user)).profile,
    eraOf: async (user) => (await ask(user)).era,
    async erase(user) {
      const { profile, era } = await ask(user);
      await ask(user, { profile, era, erase: true });
    },
  };
}

for (const [index, story] of storiesOf(STORIES, 12).entries()) {
  test(
    `story ${index + 1} leaves every hole in the right account`,
    { timeout: 300_000 },
    async (t) => {
      const { played } = await tell(await worldOf(t), story);
      assert.ok(played > 3);
    },
  );
}
