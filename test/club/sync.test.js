import { describe, expect, it } from 'vitest';
import { partsOf } from '../../src/club/sync/parts.ts';
import { chooseSettings } from '../../src/play/game/player.ts';
import { settingsOf } from '../../src/play/journal/lookup.ts';
import { merge, mergeAll } from '../../src/play/journal/merge.ts';
import { readDataFile, writeDataFile } from '../../src/play/storage/data-file.ts';
import { finish } from '../../src/solver/task.ts';
import { assortedGames, pastDailies, pastHoles } from '../support/past.js';
import { sizeOf } from '../support/storage.js';
import { syncWorld } from '../support/sync-world.js';

const DAILY = { mode: 'daily' };
const seeds = (...numbers) => numbers.map(String).sort();
const posts = (browser) => browser.requests.filter(({ body }) => body);
const read = (text) => finish(readDataFile(text, Date.now()));
const yearsOfPlay = (holes, days) =>
  merge(pastHoles(assortedGames(), holes, Date.UTC(2026, 0)), pastDailies(days, '2027-03-04'));

/** Ann's phone, on which she has finished and saved these deals. */
async function annAfter(t, deals, options) {
  const world = await syncWorld(t);
  const phone = world.browser('ann');
  const page = await phone.open(options);
  for (const seed of deals) await page.finish(seed);
  return { world, phone, page };
}

async function addText(world, data) {
  const { profile, era } = await world.ask('ann');
  await world.ask('ann', undefined, { profile, era, data });
}

describe('a save', () => {
  it('carries the player’s theme to their other device', async (t) => {
    const { world, page } = await annAfter(t, []);
    chooseSettings(page.session, { theme: 'dark' });
    await page.finish(1);
    const laptop = await world.browser('ann').open();
    expect(settingsOf(laptop.session.journal).theme).to.equal('dark');
  });

  const losses = {
    'storage is cleared': ({ phone }) => phone.clear(),
    'only the game’s keys are removed': ({ phone: { items } }) =>
      Object.keys(items).forEach((key) => key.startsWith('golf-solitaire:') && delete items[key]),
    'an entry is damaged': ({ phone: { items } }) => {
      const key = Object.keys(items).find((each) => items[each].includes('"bookmark"'));
      items[`${key}x`] = items[key].slice(0, 40);
      delete items[key];
    },
    'Reset is pressed': async ({ page }) => {
      await page.reset();
      expect(page.question).to.equal('notErased');
      await page.press('close');
    },
  };
  for (const [loss, lose] of Object.entries(losses)) {
    it(`takes nothing from the server when ${loss} during an outage`, async (t) => {
      const { world, phone, page } = await annAfter(t, [1, 2, 3]);
      await phone.setLine('down');
      await page.focus();
      await lose({ phone, page });
      for (const seed of [4, 5, 6, 7]) await page.finish(seed);
      expect(page.notice).to.equal('notSaved');
      await phone.setLine('good');
      await world.pass(60_000);
      const all = seeds(1, 2, 3, 4, 5, 6, 7);
      expect([(await world.browser('ann').open()).seeds, page.seeds]).to.eql([all, all]);
      expect(page.notice).to.equal(undefined);
    });
  }

  it('does not pass over what was cleared while its answer was on the way', async (t) => {
    const { phone, page } = await annAfter(t, [1, 2, 3]);
    await phone.setLine((send, { body }) => send().finally(() => body && phone.clear()));
    await page.finish(4);
    expect(page.seeds).to.eql(seeds(1, 2, 3, 4));
  });

  it('brings in what another device has added', async (t) => {
    const { world, page } = await annAfter(t, [1]);
    await (await world.browser('ann').open()).finish(2);
    await page.finish(3);
    expect(page.seeds).to.eql(seeds(1, 2, 3));
  });

  for (const [when, act] of Object.entries({ read: 'focus', 'added to': 'finish' })) {
    it(`fills a log that has gone back to a backup, when it is next ${when}`, async (t) => {
      const { world, phone, page } = await annAfter(t, [1, 2, 3]);
      const { profile } = await world.ask('ann');
      const restored = await syncWorld(t);
      await phone.setLine((_, { url, body }) => restored.ask('ann', url, body));
      await page[act](4);
      for (let turn = 0; turn < 5; turn++) await restored.pass();
      expect([page.profile, await restored.seedsOf('ann')]).to.eql([profile, page.seeds]);
      expect(page.seeds).to.include.members(seeds(1, 2, 3));
    });
  }

  it('goes on past a text that cannot be read, which stays and is tried at the next visit', async (t) => {
    const { world, phone, page } = await annAfter(t, [1]);
    const newer = '{"format":"golf-solitaire-records","version":99}';
    await addText(world, newer);
    await page.finish(2);
    await page.close();
    const next = await phone.open();
    expect([page.notice, next.notice]).to.eql(['unreadable', 'unreadable']);
    expect((await world.logOf('ann')).entries.map(({ data }) => data)).to.include(newer);
    expect((await world.browser('ann').open()).seeds).to.eql(seeds(1, 2));
    await next.reset();
    expect([next.notice, (await world.logOf('ann')).count]).to.eql([undefined, 0]);
  });

  it('needs no storage, and no room in it', async (t) => {
    const { world, phone } = await annAfter(t, [1, 2], { mode: 'single', hasStorage: false });
    expect(phone.items).to.eql({});
    phone.storage.quota = 0;
    const page = await phone.open();
    await page.finish(3);
    const sent = posts(phone).length;
    await page.focus();
    expect([page.seeds, await world.seedsOf('ann')]).to.eql([seeds(1, 2, 3), seeds(1, 2, 3)]);
    expect(posts(phone)).to.have.length(sent);
  });
});

describe('who is playing', () => {
  async function returnOn(t, line, user) {
    const { world, phone, page: first } = await annAfter(t, [1]);
    await first.close();
    phone.signIn(user);
    await phone.setLine(line);
    return { world, phone, page: await phone.open(DAILY) };
  }

  it('is asked offline, and the reader’s hole waits for them and is offered to nobody', async (t) => {
    const { world, phone, page } = await returnOn(t, 'down', 'ann');
    expect([page.question, page.seeds]).to.eql(['whoIsPlaying', seeds(1)]);
    await page.press('itIsMe');
    await page.finish();
    await page.close();
    const reloaded = await phone.open(DAILY);
    expect(reloaded.state.over).to.equal(true);
    await reloaded.close();

    phone.signIn('bob');
    await phone.setLine('good');
    const bobs = await phone.open(DAILY);
    expect([bobs.question, bobs.seeds, bobs.state.over]).to.eql([undefined, [], false]);
    await bobs.close();
    phone.signIn('ann');
    await phone.open();
    expect([await world.seedsOf('ann'), await world.seedsOf('bob')]).to.eql([
      ['1', '2027-03-04'],
      [],
    ]);
  });

  it('stays a guest who has said so, though the reader is still signed in', async (t) => {
    const { world, phone, page } = await returnOn(t, 'down', 'ann');
    await page.press('playAsGuest');
    await phone.setLine('good');
    await page.finish();
    expect([page.profile, page.notice, page.question]).to.eql([null, 'playingAsGuest', undefined]);
    expect(await world.seedsOf('ann')).to.eql(seeds(1));
  });

  for (const user of ['ann', 'bob', '']) {
    it(`keeps the first moves on the table when a late answer names ${user || 'nobody'}`, async (t) => {
      const { world, phone, page } = await returnOn(t, 'held', user);
      page.move('flip');
      page.move('flip');
      await world.pass(6000);
      expect(page.question).to.equal(undefined);
      await phone.setLine('good');
      expect([page.state.stockLeft, page.question]).to.eql([14, undefined]);
      expect(page.profile).to.equal(user ? await world.profileOf(user) : null);
      await page.close();
      phone.signIn('ann');
      expect((await phone.open(DAILY)).state.stockLeft).to.equal(user === 'ann' ? 14 : 16);
    });
  }

  it('keeps them on a device that has never seen the reader', async (t) => {
    const world = await syncWorld(t);
    const laptop = world.browser('ann');
    await laptop.setLine('held');
    const page = await laptop.open();
    const { seed } = page.state;
    page.move('flip');
    await laptop.setLine('good');
    expect([page.state.seed, page.state.stockLeft, page.question]).to.eql([seed, 15, undefined]);
    expect((await world.browser('ann').open()).state.seed).to.equal(seed);
  });

  it('neither hands on nor spoils a round that the last reader had begun', async (t) => {
    const { world, phone, page: first } = await annAfter(t, [undefined], { mode: 'round' });
    await phone.setLine('down');
    await first.opener.nextHole();
    first.move('flip');
    await first.close();
    phone.signIn('bob');
    await phone.setLine('held');
    const bobs = await phone.open({ mode: 'round' });
    await bobs.finish();
    await phone.setLine('good');
    await bobs.close();
    phone.signIn('ann');
    const { state, seeds: anns } = await phone.open({ mode: 'round' });
    expect([state.hole, state.stockLeft, anns.length]).to.eql([2, 15, 1]);
    expect((await world.logOf('bob')).count).to.equal(0);
  });

  it('is asked when the answer is very late, until it comes', async (t) => {
    const { world, phone, page } = await returnOn(t, 'held', 'ann');
    await world.pass(8000);
    expect(page.question).to.equal('whoIsPlaying');
    await phone.setLine('good');
    expect(page.question).to.equal(undefined);
  });
});

describe('a guest’s play', () => {
  async function sharedBrowser(t) {
    const world = await syncWorld(t);
    const browser = world.browser();
    let page;
    const visit = async (user) => {
      await page?.close();
      browser.signIn(user);
      return (page = await browser.open(DAILY));
    };
    return { world, visit };
  }

  it('goes to each reader who takes it, and leaves the guest’s records', async (t) => {
    const { world, visit } = await sharedBrowser(t);
    await (await visit()).finish(1);
    await (await visit('bob')).press('addIt');
    const signedOut = await visit();
    expect(signedOut.seeds).to.eql([]);
    await signedOut.finish();
    const anns = await visit('ann');
    expect(anns.question).to.equal('guestDaily');
    await anns.press('addIt');
    expect([anns.state.over, (await visit('bob')).question]).to.eql([true, undefined]);
    expect([await world.seedsOf('ann'), await world.seedsOf('bob')]).to.eql([
      ['2027-03-04'],
      ['1'],
    ]);
  });

  it('takes the guest’s name with it, so that the next person is not given that', async (t) => {
    const { visit } = await sharedBrowser(t);
    const guests = await visit();
    chooseSettings(guests.session, { playerName: 'Annie', sound: false });
    await guests.finish(1);
    const anns = await visit('ann');
    await anns.press('addIt');
    expect(settingsOf(anns.session.journal).playerName).to.equal('Annie');
    expect(settingsOf((await visit()).session.journal)).to.eql({ sound: false });
  });

  it('is not offered again once declined, nor taken along with later play', async (t) => {
    const { world, visit } = await sharedBrowser(t);
    await (await visit()).finish(1);
    await (await visit('ann')).press('leaveIt');
    expect((await visit('ann')).question).to.equal(undefined);
    await (await visit()).finish(2);
    await (await visit('ann')).press('addIt');
    expect([await world.seedsOf('ann'), (await visit()).seeds]).to.eql([['2'], ['1']]);
  });
});

describe('an erasure', () => {
  it('by the site is not undone by opening the page', async (t) => {
    const { world, phone, page } = await annAfter(t, [1, 2]);
    await page.close();
    await world.erase('ann');
    for (let visit = 0; visit < 2; visit++) {
      const next = await phone.open();
      await world.pass(10_000);
      expect([next.seeds, (await world.logOf('ann')).count]).to.eql([[], 0]);
      await next.close();
    }
  });

  for (const clockError of [0, 86_400_000, -86_400_000]) {
    it(`reaches a device that is offline, and spares its later play: clock ${clockError}`, async (t) => {
      const { world, page } = await annAfter(t, []);
      const laptop = Object.assign(world.browser('ann'), { clockError });
      const other = await laptop.open();
      await other.finish(1);
      await laptop.setLine('down');
      await other.finish(2);
      await page.reset();
      await world.pass(1000);
      await other.finish(3);
      await laptop.setLine('good');
      await other.focus();
      await page.focus();
      expect([page.seeds, other.seeds, await world.seedsOf('ann')]).to.eql([['3'], ['3'], ['3']]);
    });
  }

  it('whose answer is lost is learned, and is not made twice', async (t) => {
    const { world, phone, page } = await annAfter(t, [1]);
    await phone.setLine('answersLost');
    await page.reset();
    await world.pass(1000);
    await (await world.browser('ann').open()).finish(2);
    await phone.setLine('good');
    await page.focus();
    expect([page.seeds, await world.eraOf('ann')]).to.eql([['2'], 1]);
  });

  it('leaves a round to be finished anywhere, and an export to bring everything back', async (t) => {
    const { world, page } = await annAfter(t, [undefined], { mode: 'round' });
    const exported = await page.game.exportData();
    await page.reset();
    await page.opener.nextHole();
    page.move('flip');
    await world.pass(2000);
    const laptop = await world.browser('ann').open({ mode: 'round' });
    expect([laptop.state.hole, laptop.state.stockLeft, laptop.seeds]).to.eql([2, 15, []]);
    page.session.store.import(read(exported));
    await page.focus();
    expect(await world.seedsOf('ann')).to.have.length(1);
  });
});

describe('the cost', () => {
  it('of a move is under 2 kB, and of a visit under 1 kB, with years of play', async (t) => {
    const { world, phone, page } = await annAfter(t, [], { mode: 'round' });
    const exported = writeDataFile(yearsOfPlay(3000, 100));
    await addText(world, exported);
    // This browser has it all already, as it would from version 1.
    page.session.store.import(read(exported));
    await page.focus();
    expect(posts(phone)).to.eql([]);
    expect(sizeOf(phone.items)).to.be.below(exported.length * 1.1);

    phone.requests.length = 0;
    for (let hole = 1; hole <= 9; hole++) {
      for (let move = 0; move < 3; move++) await world.pass(page.move() ?? 2000);
      await page.finish();
      await page.opener.nextHole();
    }
    expect(phone.requests.length).to.be.above(35);
    expect(Math.max(...phone.requests.map(({ bytes }) => bytes))).to.be.below(2000);
    expect((await world.logOf('ann')).count).to.be.below(5);
    await page.close();
    phone.requests.length = 0;
    await (await phone.open()).close();
    expect(phone.requests.map(({ bytes }) => bytes < 1000)).to.eql([true]);
  });

  it('of the log stays near that of an export, whoever shortens it and whatever is lost', async (t) => {
    const { world, phone, page } = await annAfter(t, []);
    const past = yearsOfPlay(3000, 10);
    const texts = partsOf(writeDataFile(past));
    for (const text of texts) await addText(world, text.padEnd(120_000));
    const before = await world.logOf('ann');
    await page.focus();
    const laptop = world.browser('ann');
    const other = await laptop.open();
    // Both shorten it at once, and the phone's last part never arrives.
    const isLast = (body) => body?.data.includes('"batch"') && body.replaces.length;
    await phone.setLine((send, { body }) => (isLast(body) ? Promise.reject(new Error()) : send()));
    await Promise.all([page.finish(1), other.finish(2)]);
    await other.close();
    await (await laptop.open()).finish(3);
    await page.focus();
    const after = await world.logOf('ann');
    const exported = await page.game.exportData();
    expect(after.bytes).to.be.below(Math.min(before.bytes * 0.7, exported.length * 1.5 + 50_000));
    expect(writeDataFile(await world.journalOf('ann'))).to.equal(exported);
    expect(page.session.records.holes).to.equal(3013);
  });
});

it('cuts an export into parts that each fit a page, and together are the whole', () => {
  const whole = writeDataFile(yearsOfPlay(4000, 300));
  const parts = partsOf(whole);
  expect(parts.length).to.be.above(2);
  for (const part of parts) expect(Buffer.byteLength(part)).to.be.below(52_000);
  expect(writeDataFile(mergeAll(parts.map(read)))).to.equal(whole);
});
