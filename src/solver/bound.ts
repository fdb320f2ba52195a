import { ACE, KING } from '../engine/cards.js';
import { ranksOn, type Rule } from '../engine/rules.js';

// A tally counts cards in four bits a rank, lowest rank first. There are two, since neighbouring
// ranks alternate between them: odd (A 3 5 7 9 J K) and even (2 4 6 8 10 Q).
export const oddTally = (rank: number): number => (rank % 2 ? 0 : 1 << (2 * rank));
export const evenTally = (rank: number): number => (rank % 2 ? 1 << (2 * rank - 2) : 0);

/** The takes that only some rules allow. */
export type Links = Record<'queenOnKing' | 'aceOnKing' | 'kingOnAce', boolean>;

export const linksOf = (rule: Rule): Links => ({
  queenOnKing: ranksOn(rule, KING).includes(KING - 1),
  aceOnKing: ranksOn(rule, KING).includes(ACE),
  kingOnAce: ranksOn(rule, ACE).includes(KING),
});

/** `Math.max(0, value)`, without a branch that the processor could not predict. */
const positive = (value: number): number => value & ~(value >> 31);

/** Where the seventh rank, the King, lies in a tally. */
const SEVENTH_RANK = 24;

/**
 * One pass up the ranks of a tally. The cards of a rank use the `spare` hosts below them first,
 * which no later card can, and then the `hosts` above them, so no pairing leaves fewer without one.
 * Returns a tally of two counts: the last rank's spare hosts, and then the cards left unpaired.
 */
function pairUp(cards: number, hosts: number, spare: number, ranks: number): number {
  let unpaired = 0;
  for (; ranks; ranks--, cards >>= 4, hosts >>= 4) {
    const balance = (hosts & 15) - positive((cards & 15) - spare);
    spare = positive(balance);
    unpaired += spare - balance;
  }
  return spare + (unpaired << 4);
}

/**
 * How many of the table's cards must stay there, in whatever order they lay. Each card taken needs
 * a host of its own, one rank away, from the table or the stock. Odd ranks have even hosts and even
 * ranks have odd ones, so each is paired in a pass of its own. They meet only at the King and Ace.
 */
export function stranded(
  odds: number,
  evens: number,
  stockOdds: number,
  stockEvens: number,
  { queenOnKing, aceOnKing, kingOnAce }: Links,
): number {
  const oddHosts = odds + stockOdds;
  const aces = oddHosts & 15;
  const kings = oddHosts >> SEVENTH_RANK;

  // The odd pass, Ace to King. Kings may host the Aces here and again the Queens in the even pass,
  // which only lowers the answer.
  const aboveOdds = evens + stockEvens + (kingOnAce ? aces << SEVENTH_RANK : 0);
  const oddPass = pairUp(odds, aboveOdds, aceOnKing ? kings : 0, 7);

  // The even pass, Two to Queen. It starts with the Aces that no King took as its host.
  const aboveEvens = (oddHosts - (queenOnKing ? 0 : kings << SEVENTH_RANK)) >> 4;
  const evenPass = pairUp(evens, aboveEvens, kingOnAce ? oddPass & 15 : aces, 6);

  return (oddPass >> 4) + (evenPass >> 4);
}
