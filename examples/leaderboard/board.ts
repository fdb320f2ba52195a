import { deal, verifyReplay, type Rule, type VerifiedReplay } from 'golf-solitaire/engine';
import { Refusal } from './refusal.js';

const PLACES = 20;
const LONGEST_NAME = 24;

export interface Entry {
  name: string;
  strokes: number;
}

export interface Standings {
  deal: number;
  rule: Rule;
  entries: Entry[];
}

function readName(name: unknown): string {
  const text = typeof name === 'string' ? name.trim() : '';
  if (!text || text.length > LONGEST_NAME || /\p{Cc}/u.test(text)) {
    throw new Refusal(422, `A name is one line of 1 to ${LONGEST_NAME} characters.`);
  }
  return text;
}

function readReplay(replay: unknown): VerifiedReplay {
  if (typeof replay !== 'string') throw new Refusal(422, 'The result has no replay.');
  try {
    return verifyReplay(replay);
  } catch (error) {
    throw new Refusal(422, (error as Error).message);
  }
}

/** The best scores on one deal under one rule, one for each name. Ties go to the earlier. */
export class Board {
  readonly standings: Standings;

  constructor(seed: string, rule: Rule) {
    this.standings = { deal: deal(seed).number, rule, entries: [] };
  }

  /** The score comes from playing the replay through. No figure that the page reports is read. */
  add(name: unknown, replay: unknown): Entry {
    const { deal, rule, entries } = this.standings;
    const hole = readReplay(replay);
    if (hole.deal !== deal || hole.rule !== rule) {
      throw new Refusal(422, `This board is for deal ${deal} under the ${rule} rule.`);
    }
    const entry = { name: readName(name), strokes: hole.strokes };
    this.standings.entries = [...entries, entry]
      .sort((a, b) => a.strokes - b.strokes)
      .filter(({ name }, place, all) => all.findIndex((other) => other.name === name) === place)
      .slice(0, PLACES);
    return entry;
  }
}
