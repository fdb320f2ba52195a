const load = (name) => fetch(new URL(`../data/${name}`, import.meta.url));

export const vectors = await (await load('vectors.json')).json();

const [header, ...rows] = (await (await load('best-strokes.tsv')).text())
  .trim()
  .split(/\r?\n/)
  .map((line) => line.split('\t'));

/** Deals 1 to 1,000: their cards in dealing order, and the best strokes under each rule. */
export const knownDeals = rows.map((row) => ({
  number: Number(row[0]),
  best: Object.fromEntries(header.slice(1, -1).map((rule, at) => [rule, Number(row[at + 1])])),
  cards: row.at(-1).split(' '),
}));
