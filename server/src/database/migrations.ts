// A released migration never changes: add another.
import type { ColumnDataType, Kysely, Migration } from 'kysely';

/** A type that ends in `?` may be null. */
type Columns = Record<string, ColumnDataType | `${ColumnDataType}?`>;

interface Table {
  columns: Columns;
  key: string[];
  unique?: string[][];
  indexes?: string[][];
}

async function createTable(db: Kysely<unknown>, name: string, table: Table): Promise<void> {
  const { columns, key, unique = [], indexes = [] } = table;
  let create = db.schema.createTable(name);
  for (const [column, type] of Object.entries(columns)) {
    create = create.addColumn(column, type.replace('?', '') as ColumnDataType, (definition) =>
      type.endsWith('?') ? definition : definition.notNull(),
    );
  }
  await create.addPrimaryKeyConstraint(`${name}_key`, key as never[]).execute();
  for (const names of [...unique, ...indexes]) {
    const index = db.schema.createIndex(`${name}_by_${names[0]}`);
    await (unique.includes(names) ? index.unique() : index).on(name).columns(names).execute();
  }
}

const FIRST_TABLES: Record<string, Table> = {
  notes: { columns: { name: 'text', value: 'text' }, key: ['name'] },
  players: {
    columns: {
      id: 'text',
      kind: 'text',
      profile: 'text?',
      name: 'text',
      name_key: 'text',
      is_name_fixed: 'integer',
      is_banned: 'integer',
      link_hash: 'text?',
    },
    key: ['id'],
    unique: [['profile'], ['name_key'], ['link_hash']],
    indexes: [['kind']],
  },
  keys: {
    columns: { hash: 'text', player_id: 'text?', erased_profile: 'text?' },
    key: ['hash'],
    indexes: [['player_id']],
  },
  tickets: {
    columns: {
      hash: 'text',
      player_id: 'text',
      made_by: 'text',
      expires: 'bigint',
      spent_by: 'text?',
    },
    key: ['hash'],
    indexes: [['player_id']],
  },
  changes: {
    columns: { series: 'text', from: 'text', rule: 'text', difficulty: 'text' },
    key: ['series', 'from'],
  },
  days: {
    columns: { series: 'text', date: 'text', deal: 'bigint', rule: 'text', difficulty: 'text?' },
    key: ['series', 'date'],
  },
  scores: {
    columns: {
      id: 'integer',
      series: 'text',
      date: 'text',
      player_id: 'text',
      strokes: 'integer',
      replay: 'text',
      is_removed: 'integer',
    },
    key: ['id'],
    unique: [['player_id', 'series', 'date']],
    indexes: [['date']],
  },
  logs: { columns: { profile: 'text', era: 'integer', erased_at: 'bigint?' }, key: ['profile'] },
  log_entries: {
    columns: { profile: 'text', number: 'integer', id: 'text', bytes: 'integer', json: 'text' },
    key: ['profile', 'number'],
  },
  rankings: {
    columns: {
      id: 'integer',
      series: 'text',
      from: 'text',
      to: 'text',
      counted: 'integer',
      has_countback: 'integer',
    },
    key: ['id'],
    unique: [['series', 'to', 'from', 'counted', 'has_countback']],
  },
  positions: {
    columns: {
      ranking_id: 'integer',
      player_id: 'text',
      days: 'integer',
      strokes: 'integer',
      merit: 'integer',
      countback: 'text',
      first_score_id: 'integer',
    },
    key: ['player_id', 'ranking_id'],
    indexes: [['ranking_id', 'merit', 'countback', 'first_score_id']],
  },
  tallies: {
    columns: { ranking_id: 'integer', merit: 'integer', players: 'integer' },
    key: ['ranking_id', 'merit'],
  },
};

export const MIGRATIONS: Record<string, Migration> = {
  '0001-first-tables': {
    async up(db: Kysely<unknown>) {
      for (const [name, table] of Object.entries(FIRST_TABLES)) await createTable(db, name, table);
    },
  },
};
