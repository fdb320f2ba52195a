import { ACE, KING } from '../engine/cards.js';
import { ranksOn, type Rule } from '../engine/rules.js';

// A tally counts cards in four bits a rank, lowest rank first. There are two, since neighbouring
// ranks alternate between them: odd (A 3 5 7 9 J K) and even (2 4 6 8 10 Q).
export const oddTally = (rank: number): number => (rank % 2 ? 0 : 1 << (2 * rank));
export const evenTally = (rank: number): number => (rank % 2 ? 1 << (2 * rank - 2) : 0);

export const talliesOf = (ranks: number[]): [odds: number, evens: number] => [
  ranks.reduce((tally, rank) => tally + oddTally(rank), 0),
  ranks.reduce((tally, rank) => tally + evenTally(rank), 0),
];

/** The takes that only some rules allow. */
export type Links = Record<'queenOnKing' | 'aceOnKing' | 'kingOnAce', boolean>;

export const linksOf = (rule: Rule): Links => ({
  queenOnKing: ranksOn(rule, KING).includes(KING - 1),
  aceOnKing: ranksOn(rule, KING).includes(ACE),
  kingOnAce: ranksOn(rule, ACE).includes(KING),
});

/** Where the seventh rank, the King, lies in a tally. */
const SEVENTH_RANK = 24;
const SUITS = 4;

/** How many of a table's cards must stay there, in whatever order they lay. */
export type Bound = (
  odds: number,
  evens: number,
  stockOdds: number,
  stockEvens: number,
  links: Links,
) => number;

/**
 * One step of a pass up the ranks, which keeps a tally of two counts: the spare hosts below the next
 * rank, and then the cards left unpaired. Cards use the spare hosts first, which no later card can,
 * and then the `hosts` above them, so no pairing leaves fewer without one.
 */
function pairRank(cards: number, hosts: number, pass: number): number {
  const balance = hosts - Math.max(cards - (pass & 15), 0);
  return (pass & ~15) + (balance < 0 ? -16 * balance : balance);
}

const keyOf = (cards: number, hosts: number, pass: number): number =>
  (cards & 127) | ((hosts & 127) << 7) | ((pass & 15) << 14);

/**
 * Each card taken needs a host of its own, one rank away, from the table or the stock. Odd ranks
 * have even hosts and even ranks have odd ones, so each is paired in a pass of its own. They meet
 * only at the King and Ace.
 */
export function createBound(): Bound {
  /** Every way that two steps can go. Looking them up is three times as fast as taking them. */
  const steps = new Uint8Array(keyOf(0, 0, SUITS + 1));
  const tallies = [0, 1, 2, 3, 4].flatMap((low, _, counts) =>
    counts.map((high) => low + 16 * high),
  );
  for (let spare = 0; spare <= SUITS; spare++) {
    for (const cards of tallies) {
      for (const hosts of tallies) {
        const halfway = pairRank(cards & 15, hosts & 15, spare);
        steps[keyOf(cards, hosts, spare)] = pairRank(cards >> 4, hosts >> 4, halfway);
      }
    }
  }

  const pairTwo = (cards: number, hosts: number, pass: number): number =>
    (pass & ~15) + steps[keyOf(cards, hosts, pass)];

  return (odds, evens, stockOdds, stockEvens, { queenOnKing, aceOnKing, kingOnAce }) => {
    const oddHosts = odds + stockOdds;
    const aces = oddHosts & 15;
    const aboveOdds = evens + stockEvens + (kingOnAce ? aces << SEVENTH_RANK : 0);
    const aboveEvens = (queenOnKing ? oddHosts : oddHosts & ~(15 << SEVENTH_RANK)) >> 4;

    // The Twos get the Aces that the Kings leave. Before that is known, suppose that the Jacks need
    // no Queen, which only lowers the answer.
    let pass = kingOnAce ? pairTwo(odds >> 20, aboveOdds >> 20, SUITS) & 15 : aces;
    pass = pairTwo(evens, aboveEvens, pass);
    pass = pairTwo(evens >> 8, aboveEvens >> 8, pass);
    pass = pairTwo(evens >> 16, aboveEvens >> 16, pass);
    // The Aces may get the Kings that the Queens leave.
    pass = pairTwo(odds, aboveOdds, aceOnKing ? pass : pass & ~15);
    pass = pairTwo(odds >> 8, aboveOdds >> 8, pass);
    pass = pairTwo(odds >> 16, aboveOdds >> 16, pass);
    return pairTwo(odds >> 24, aboveOdds >> 24, pass) >> 4;
  };
}
