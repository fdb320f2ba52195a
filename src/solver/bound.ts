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

/**
 * How many of the table's cards must stay there, in whatever order they lay. Each card taken needs
 * a host of its own, one rank away, from the table or the stock. Going up the ranks, cards use the
 * spare hosts below them first, which no later card can, so no pairing leaves fewer without one.
 */
export function stranded(
  odds: number,
  evens: number,
  stockOdds: number,
  stockEvens: number,
  { queenOnKing, aceOnKing, kingOnAce }: Links,
): number {
  const seventhRank = 24;
  const oddHosts = odds + stockOdds;
  const aces = oddHosts & 15;
  const kings = oddHosts >> seventhRank;
  let needs = odds;
  let hosts = evens + stockEvens + (kingOnAce ? aces << seventhRank : 0);
  // Kings may be offered twice, to the Aces here and to the Queens, which only lowers the answer.
  let spare = aceOnKing ? kings : 0;
  let unpaired = 0;
  for (let step = 0; step < 13; step++, needs >>= 4, hosts >>= 4) {
    // The seven odd ranks are done; the even ones follow.
    if (step === 7) {
      needs = evens;
      hosts = (oddHosts - (queenOnKing ? 0 : kings << seventhRank)) >> 4;
      if (!kingOnAce) spare = aces;
    }
    const balance = (hosts & 15) - positive((needs & 15) - spare);
    spare = positive(balance);
    unpaired += spare - balance;
  }
  return unpaired;
}
