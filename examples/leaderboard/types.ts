// What the server and the page say to each other. Dates are YYYY-MM-DD.
import type { Difficulty, Rule } from 'golf-solitaire/engine';

/** The club's daily. The page gives these to the game, and the server deals from the same. */
export interface Club {
  series: string;
  timeZone: string;
  firstDate: string;
  rule: Rule;
  difficulty: Difficulty;
}

export interface Entry {
  /** Equal scores share a place. */
  place: number;
  name: string;
  strokes: number;
}

export interface Standings {
  date: string;
  today: string;
  /** The daily's number, from 1. */
  edition: number;
  entries: Entry[];
}

/** The answer to a score that is on the board. */
export interface Receipt extends Entry {
  date: string;
}
