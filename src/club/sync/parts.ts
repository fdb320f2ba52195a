// Cuts an exported text into several, each a valid export. See docs/reference/storage-format.md.

/** In bytes. A part must arrive on a slow line, and fit one page of the log. */
const LARGEST_PART = 50_000;

const SETTLED_ROW = /.{16}/g;
/** Which field of a hole's row is its game's id. A daily's is empty. */
const ID_FIELD = 11;

interface Document {
  format: string;
  version: number;
  settings: object[];
  games: object[];
  holes: { series: string | null; rows: string[] }[];
  settled?: string;
}

const sizeOf = (value: unknown): number => new TextEncoder().encode(JSON.stringify(value)).length;

/** `fields` are added to each part. */
export function partsOf(text: string, fields?: object): string[] {
  const whole = JSON.parse(text) as Document;
  const { format, version, settings, games, holes, settled = '', ...rest } = whole;
  const parts: Document[] = [];
  let room = 0;
  /** The last part, or a new one if the item does not fit there. */
  const partFor = (item: unknown, mustStay = false): Document => {
    const size = sizeOf(item);
    if (size > room && !mustStay) {
      parts.push({ format, version, ...fields, settings: [], games: [], holes: [] });
      room = LARGEST_PART;
    }
    room -= size + 1;
    return parts[parts.length - 1];
  };

  Object.assign(partFor(rest), rest);
  for (const setting of settings) partFor(setting).settings.push(setting);
  for (const game of games) partFor(game).games.push(game);
  for (const { series, rows } of holes) {
    let lastId = '';
    for (const row of rows) {
      // A round's holes stay together: half of one could not be known for the best round, and kept.
      const id = row.split('.')[ID_FIELD];
      const groups = partFor(row, !!id && id === lastId).holes;
      if (groups.at(-1)?.series !== series) groups.push({ series, rows: [] });
      groups[groups.length - 1].rows.push(row);
      lastId = id;
    }
  }
  for (const row of settled.match(SETTLED_ROW) ?? []) {
    const part = partFor(row);
    part.settled = (part.settled ?? '') + row;
  }
  return parts.map((part) => JSON.stringify(part));
}
