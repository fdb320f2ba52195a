import { canonicalSeed } from '../../src/engine/seeds.js';
import { takeTurn, type Db } from './database/connection.js';
import type { Settings } from './settings.js';

/** What every part of the server works with. It holds no scores, so servers can share a database. */
export interface Club {
  settings: Settings;
  db: Db;
  /** The `seriesKey` that its days and scores are stored under. */
  series: string;
  today(): string;
}

/** The same for two spellings that deal the same cards. */
export const seriesKey = (series = ''): string => canonicalSeed(series);

/** Runs `work` in a transaction, while no other changes a player or a score. */
export const writing = <Result>(
  club: Club,
  work: (club: Club) => Promise<Result>,
): Promise<Result> =>
  club.db.isTransaction ? work(club) : takeTurn(club.db, (db) => work({ ...club, db }));
