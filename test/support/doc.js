import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './server.js';

/** The snippets and the table under one heading of a page in docs/, so that tests run what it says. */
export function docSection(page, heading) {
  const sections = readFileSync(join(ROOT, 'docs', page), 'utf8').split(/^## /m);
  const text = sections.find((section) => section.split(/\r?\n/)[0] === heading);
  assert.ok(text, `${page} has no section "${heading}"`);
  return {
    snippets: [...text.matchAll(/^```\w+\r?\n(.*?)^```/gms)].map(([, code]) => code.trim()),
    /** For each row of the table, the cells that are code. */
    rows: (text.match(/^\|.*`.*/gm) ?? []).map((row) => row.match(/(?<=\| `)[^`]+/g)),
  };
}
