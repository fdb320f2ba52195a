// The cases that the Node server passes too.
import assert from 'node:assert/strict';
import { it } from 'vitest';
import { PROTOCOL_CASES } from '../support/club-protocol/index.js';
import { useWordPressClub } from '../support/wordpress/club.js';

let adapter;
useWordPressClub((club) => (adapter = club));

for (const [title, run] of Object.entries(PROTOCOL_CASES)) it(title, () => run(adapter));

it('has caused no PHP error, warning or notice', () => {
  assert.deepEqual(adapter.site.complaints(), []);
});
