import { afterAll, beforeAll, describe, it } from 'vitest';
import { PROTOCOL_CASES } from '../support/club-protocol/index.js';
import { mountClub } from '../support/mounted-club.js';
import { startPostgres } from '../support/postgres.js';

describe('on SQLite', () => {
  for (const [title, run] of Object.entries(PROTOCOL_CASES)) {
    it(title, async (t) => run(await mountClub(t)));
  }
});

describe('on PostgreSQL', () => {
  let postgres;
  beforeAll(async () => void (postgres = await startPostgres()));
  afterAll(() => postgres.stop());

  for (const [title, run] of Object.entries(PROTOCOL_CASES)) {
    it(title, async (t) => run(await mountClub(t, { database: postgres.newDatabase() })));
  }
});
