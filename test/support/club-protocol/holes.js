// Finished holes to post, played by chance from a seed, so that the cases need no solver.
import { dailyDeal } from '../../../dist/engine.js';

export const CLUB = {
  series: 'Harbour Golf',
  timeZone: 'Europe/London',
  firstDate: '2027-02-24',
  rule: 'standard',
  difficulty: 'weekly',
};

/** A Thursday. Every case starts then. */
export const TODAY = '2027-03-04';
export const NOW = `${TODAY}T12:00:00Z`;

/** Numbers from 0 up to 1, the same for the same seed. */
export function seededRandom(seed) {
  let state = seed;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

const rankOf = (card) => 'A23456789TJQK'.indexOf(card[0]);
const GAPS = { standard: [1], wrap: [1, 12] };

/** `zeal` is the chance of taking a card when one fits. */
export function playByChance(cards, rule, random, zeal = 1) {
  const columns = cards.columns.map((column) => column.map(rankOf));
  const stock = cards.stock.map(rankOf);
  let [waste, left, moves] = [stock.shift(), 35, ''];
  while (left) {
    const fits = [...columns.keys()].filter((column) =>
      GAPS[rule].includes(Math.abs(columns[column].at(-1) - waste)),
    );
    if (fits.length && (!stock.length || random() < zeal)) {
      const column = fits[Math.floor(random() * fits.length)];
      [waste, left, moves] = [columns[column].pop(), left - 1, moves + column];
    } else if (stock.length) [waste, moves] = [stock.shift(), `${moves}f`];
    else break;
  }
  return { replay: `g1-${rule[0]}-${cards.number}-60-${moves}`, strokes: left || 0 - stock.length };
}

const deals = new Map();

/** A day's cards. `settings` replaces some of the club's. */
export function cardsOn(date, settings) {
  const key = JSON.stringify([date, settings]);
  if (!deals.has(key)) deals.set(key, dailyDeal(date, { ...CLUB, ...settings }));
  return deals.get(key);
}

/** The replay of a day's hole that ends with so many strokes. Any from 12 to 24 can be had. */
export function replayWith(strokes, date = TODAY, settings = undefined) {
  const [cards, random] = [cardsOn(date, settings), seededRandom(strokes + 100)];
  for (let tries = 0; tries < 100_000; tries++) {
    const hole = playByChance(cards, settings?.rule ?? CLUB.rule, random, 0.3 + random());
    if (hole.strokes === strokes) return hole.replay;
  }
  throw new Error(`No play of ${date} gave ${strokes} strokes.`);
}
