import { describe, expect, it } from 'vitest';
import { Daily } from '../../src/play/daily/daily.ts';
import { NOTHING_CARRIED } from '../../src/play/journal/carried.ts';
import { journalOf } from '../../src/play/journal/merge.ts';
import { settle } from '../../src/play/journal/upkeep.ts';
import { FRESH_ATTEMPT } from '../../src/play/game/log.ts';
import { dailyStatistics, ruleStatistics } from '../../src/play/journal/statistics.ts';

const SHARED = { timeZone: 'Europe/London' };
const HARBOUR = { ...SHARED, series: 'harbour golf', firstDate: '2027-03-15' };

const march = (day) => `2027-03-${day}`;
const on = (day, options) => new Daily(options, () => Date.parse(`${march(day)}T12:00Z`));

function gameOf(options, day, dealt = day) {
  const daily = on(dealt, options);
  const seed = march(day);
  const log = { id: daily.idOn(seed), dealtOn: daily.today, hole: 1, attempt: 1 };
  return { ...daily.setup({ seed }), ...FRESH_ATTEMPT, ...log };
}

/** The fact left by a day's hole, dealt and finished on days of March. */
function played(options, day, { dealt = day, finished = dealt, strokes = 5 } = {}) {
  const game = gameOf(options, day, dealt);
  const ending = {
    strokes,
    score: strokes,
    seconds: 60,
    mark: on(finished, options).markFor(game),
  };
  return { ...game, game: game.id, at: Date.parse(march(finished)), counting: 'counted', ending };
}

describe('a daily', () => {
  it('numbers its days from the first date', () => {
    const daily = on(26, HARBOUR);
    expect([14, 15, 26, 29].map((day) => daily.edition(march(day)))).to.eql([null, 1, 12, 15]);
    expect(on(26, SHARED).edition(march(26))).to.equal(null);
  });

  it('has an archive from its first date, or of a year, and never of days to come', () => {
    expect([on(26, HARBOUR), on(26, SHARED), on(10, HARBOUR)].map((d) => d.earliest)).to.eql([
      '2027-03-15',
      '2026-03-26',
      '2027-03-10',
    ]);
  });

  it('counts down to its own midnight, as the clock moves', () => {
    let now = Date.parse('2027-03-28T00:00:30Z');
    const daily = new Daily(HARBOUR, () => now);
    expect(daily.msUntilNext).to.equal(23 * 3_600_000 - 30_000);
    now = Date.parse('2027-03-28T23:00Z');
    expect([daily.today, daily.msUntilNext]).to.eql([march(29), 24 * 3_600_000]);
  });

  it('takes a rule and a level only in a series', () => {
    const choices = { rule: 'wrap', difficulty: 'hard' };
    expect(on(26, { ...HARBOUR, ...choices }).setup()).to.include(choices);
    expect(on(26, choices).setup()).to.include({ rule: 'standard', difficulty: 'any' });
  });

  it('lets links open only what a series has published', () => {
    const admitted = (daily) => [14, 15, 26, 27].map((day) => daily.admitsLinkTo(march(day)));
    expect(admitted(on(26, HARBOUR))).to.eql([false, true, true, false]);
    expect(admitted(on(26, SHARED))).to.eql([true, true, true, true]);
  });

  it('opens tomorrow for the record only if it is the shared one', () => {
    const opened = (daily) => [26, 27, 28].map((day) => daily.hasOpened(march(day)));
    expect(opened(on(26, SHARED))).to.eql([true, true, false]);
    expect(opened(on(26, HARBOUR))).to.eql([true, false, false]);
  });

  for (const [dealt, finished, mark] of [
    [20, 20, 'on-time'],
    [20, 21, 'on-time'],
    [20, 22, 'none'],
    [21, 21, 'none'],
    [19, 19, 'early'],
    [19, 20, 'on-time'],
    [20, 19, 'on-time'],
  ]) {
    it(`marks the 20th "${mark}" if dealt on day ${dealt} and finished on day ${finished}`, () => {
      expect(played(SHARED, 20, { dealt, finished }).ending.mark).to.equal(mark);
    });
  }

  it('gives no mark to a preview', () => {
    expect(on(20, HARBOUR).markFor({ ...gameOf(HARBOUR, 20), id: 'preview' })).to.equal('none');
  });

  it('has no result for a day that was only previewed', () => {
    const journal = journalOf({ holes: [{ ...played(HARBOUR, 20), game: 'preview' }] });
    expect(on(20, HARBOUR).resultOn(journal, march(20))).to.equal(undefined);
  });

  it('adds a day that was finished early to the streak when it comes', () => {
    const journal = journalOf({ holes: [played(SHARED, 19), played(SHARED, 20, { dealt: 19 })] });
    expect([19, 20, 21, 22].map((day) => on(day, SHARED).streak(journal).current)).to.eql([
      1, 2, 2, 0,
    ]);
  });

  it('keeps its streak apart, and gives format 1’s days to the shared daily', () => {
    const journal = journalOf({
      holes: [played(HARBOUR, 19), played(SHARED, 20), played(HARBOUR, 20)],
      carried: { ...NOTHING_CARRIED, dailies: [17, 18, 19].map(march) },
    });
    const dailies = [SHARED, HARBOUR, { series: 'other' }].map((options) => on(20, options));
    expect(dailies.map((daily) => daily.streak(journal).current)).to.eql([4, 2, 0]);
    expect(dailies.map((daily) => daily.progressOn(journal, march(18)))).to.eql([
      'played',
      'unplayed',
      'unplayed',
    ]);
  });

  it('keeps the streak and scores of a series that changes its rule', () => {
    const journal = journalOf({ holes: [played(HARBOUR, 19, { strokes: 9 })] });
    const daily = on(20, { ...HARBOUR, rule: 'wrap' });
    expect(daily.streak(journal).current).to.equal(1);
    expect(daily.resultOn(journal, march(19)).ending.strokes).to.equal(9);
  });

  it('calls a day under way only once a card has moved', () => {
    const games = [gameOf(HARBOUR, 18), { ...gameOf(HARBOUR, 19), line: 'f', played: 1 }];
    const journal = journalOf({ games });
    const progress = (day) => on(20, HARBOUR).progressOn(journal, march(day));
    expect([18, 19].map(progress)).to.eql(['unplayed', 'under-way']);
  });
});

describe('statistics', () => {
  const holes = [
    played(HARBOUR, 16, { strokes: -2 }),
    played(HARBOUR, 17, { strokes: 2 }),
    played(HARBOUR, 18, { strokes: 9 }),
    played(SHARED, 19, { strokes: 5 }),
    { ...played(HARBOUR, 20, { strokes: 30 }), counting: 'erased' },
  ];

  it('of a series hold its own holes, the latest first', () => {
    const statistics = dailyStatistics(journalOf({ holes }), on(20, HARBOUR));
    expect(statistics).to.deep.include({
      ...{ holes: 3, clears: 1, mean: 3, bestHole: -2 },
      results: { 'hole-in-one': 1, albatross: 1, 'over-par': 1 },
    });
    expect(statistics.recent.map(({ seed }) => seed)).to.eql([18, 17, 16].map(march));
  });

  it('of a rule count format 1’s totals as holes, but not in the mean', () => {
    const tally = {
      source: 'a',
      rule: 'standard',
      holes: 6,
      clears: 2,
      bestHole: -5,
      bestRound: 40,
    };
    const journal = journalOf({ holes, carried: { ...NOTHING_CARRIED, tallies: [tally] } });
    expect(ruleStatistics(journal, 'standard')).to.include({
      ...{ holes: 10, clears: 3, charted: 4, mean: 3.5, bestHole: -5, bestRound: 40 },
    });
    expect(ruleStatistics(journal, 'wrap')).to.include({ holes: 0, mean: null });
  });

  it('are the same once old holes have lost their replays', () => {
    const many = [...Array(300).keys()].map((n) => ({
      ...played(SHARED, 19, { strokes: (n % 20) - 3 }),
      ...{ mode: 'single', game: `game ${n}`, at: n + 1 },
    }));
    const journal = journalOf({ holes: many });
    const [whole, settled] = [journal, settle(journal)].map((j) => ruleStatistics(j, 'standard'));
    expect(settled.recent.length).to.be.below(300);
    expect(settled).to.deep.include({ holes: 300, mean: 6.5, results: whole.results });
  });
});
