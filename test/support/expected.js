import { readFileSync } from 'node:fs';

/** The text of a file in test/data. */
export const fixture = (name) => readFileSync(new URL(`../data/${name}`, import.meta.url), 'utf8');

export const vectors = JSON.parse(fixture('vectors.json'));

const [header, ...rows] = fixture('best-strokes.tsv')
  .trim()
  .split(/\r?\n/)
  .map((line) => line.split('\t'));

/** Deals 1 to 1,000: their cards in dealing order, and the best strokes under each rule. */
export const knownDeals = rows.map((row) => ({
  number: Number(row[0]),
  best: Object.fromEntries(header.slice(1, -1).map((rule, at) => [rule, Number(row[at + 1])])),
  cards: row.at(-1).split(' '),
}));
