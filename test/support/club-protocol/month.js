// A seeded month of forty members. Its table is worked out here from the rule as it is written, so
// every server that passes gives the same one.
import assert from 'node:assert/strict';
import { expectAnswer } from './club.js';
import { cardsOn, CLUB, playByChance, seededRandom } from './holes.js';

const MEMBERS = Array.from({ length: 40 }, (_, index) => `Member${index + 1}`);
const DATES = Array.from({ length: 31 }, (_, day) => `2027-03-${`${day + 1}`.padStart(2, '0')}`);
const [RESTART, CHANGE, COUNTED] = ['2027-03-10', '2027-03-17', 20];
const MISSED = 99;

/** Each post, in order. Some members play most days, and some seldom. */
export function monthOfPosts() {
  const random = seededRandom(2027);
  return DATES.flatMap((date) => {
    const cards = cardsOn(date, date > CHANGE ? { difficulty: 'hard' } : undefined);
    return MEMBERS.filter((_, index) => random() < 0.95 - index / 100).map((name) => ({
      ...{ date, name },
      ...playByChance(cards, CLUB.rule, random),
    }));
  });
}

function tableOf(posts) {
  const players = [...new Set(posts.map(({ name }) => name))].map((name) => {
    const own = posts.filter((post) => post.name === name);
    const best = own.map(({ strokes }) => strokes).sort((a, b) => a - b);
    const days = Math.min(best.length, COUNTED);
    const strokes = best.slice(0, days).reduce((sum, each) => sum + each);
    const backwards = DATES.toReversed().map(
      (date) => own.find((post) => post.date === date)?.strokes ?? MISSED,
    );
    return { name, days, strokes, rank: [-days, strokes, ...backwards] };
  });
  const compare = (a, b) => a.rank.map((figure, i) => figure - b.rank[i]).find(Boolean) ?? 0;
  return players.sort(compare).map((player) => {
    const place = players.findIndex((other) => !compare(other, player)) + 1;
    return `${place} ${player.name} ${player.strokes} in ${player.days}`;
  });
}

export const MONTH_CASES = {
  async 'Forty members play a month'(club, adapter) {
    await club.at(DATES[0]);
    await adapter.change({ guests: false });
    const members = await club.members(MEMBERS);
    const posts = monthOfPosts();
    for (const date of DATES) {
      await club.at(date);
      if (date === RESTART) await adapter.restart?.();
      if (date === CHANGE) await adapter.change({ difficulty: 'hard' });
      for (const { name, strokes, replay } of posts.filter((post) => post.date === date)) {
        await members[MEMBERS.indexOf(name)].enter(strokes, { result: { replay } });
      }
    }
    await club.at('2027-04-02');
    const season = DATES[0];
    await club.expectTable({ season }, tableOf(posts));

    const leader = tableOf(posts)[0].split(' ')[1];
    const removed = posts.find(({ name }) => name !== leader);
    await adapter.ban(leader);
    await adapter.remove(removed.name, removed.date);
    const table = tableOf(posts.filter((post) => post.name !== leader && post !== removed));
    assert.equal(table.length, 39);
    await club.expectTable({ season }, table);
    const winners = [table[0].split(' ')[1]];
    await expectAnswer(members[0].get({ season }), { counted: COUNTED, finished: true, winners });
  },
};
