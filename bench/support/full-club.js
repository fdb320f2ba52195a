// Fills a club's database directly, since posting millions of scores would take hours.
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import Database from 'libsql';
import pg from 'pg';
import { cardsOn } from '../../test/support/club-protocol/holes.js';
import { finish } from '../../test/support/club.js';

/** A Sunday, so that the week is whole. */
export const TODAY = '2027-03-07';

/** The account of a player who is near the foot of every table. */
export const READER = 'reader';

const DAY = 86_400_000;

function* statementsFor(players, days) {
  if (!players) return;
  const numbers = `with recursive numbers(n) as (select 1 union all select n + 1 from numbers where n < ${players})`;
  const id = `cast(1000000000000000 + n as text)`;
  const profile = createHash('sha256').update(READER).digest('hex').slice(0, 32);
  yield `${numbers} insert into players select ${id}, 'account', case n when 1 then '${profile}' else 'p' || n end,
    'Player ' || n, 'key ' || n, 0, 0, null from numbers`;
  const [deal, { replay }] = [cardsOn(TODAY).number, finish({ date: TODAY })];
  for (let day = 0; day < days; day++) {
    const date = new Date(Date.parse(TODAY) - (days - 1 - day) * DAY).toISOString().slice(0, 10);
    // From -4 to 18, spread differently on each day.
    const strokes = `case n when 1 then 17 else (n % 9973 * ${2 * (day % 500) + 37} + n / 7) % 1009 % 23 - 4 end`;
    yield `insert into days values ('harbour golf', '${date}', ${deal}, 'standard', 'weekly')`;
    yield `${numbers} insert into scores
      select ${day * players} + n, 'harbour golf', '${date}', ${id}, ${strokes}, '${replay}', 0 from numbers`;
  }
}

/** Gives each of `players` a score on each of the last `days` days. */
export async function fill({ data, database }, players, days) {
  const script = ['begin', ...statementsFor(players, days), 'commit'].join(';\n');
  if (database) {
    const client = new pg.Client(database);
    await client.connect();
    await client.query(`set search_path to golf_club; ${script}; analyze`);
    await client.end();
  } else {
    const file = new Database(join(data, 'club.sqlite'));
    file.exec(`pragma cache_size = -500000; ${script}; pragma wal_checkpoint(truncate)`);
    file.close();
  }
}
