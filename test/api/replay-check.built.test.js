import assert from 'node:assert/strict';
import { it } from 'vitest';
import { CLUB, finish, TODAY } from '../support/club.js';
import { docSnippet } from '../support/doc-snippets.js';

it('the docs’ check of a replay takes the strokes from the moves, and refuses other cards', async () => {
  const engine = new URL('../../dist/engine.js', import.meta.url);
  const code = docSnippet('reference/replays.md', 'strokesOf(').replace(
    'golf-solitaire/engine',
    engine,
  );
  const { strokesOf } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  const club = { ...CLUB, rule: 'wrap' };
  const { replay, strokes } = finish({ club });
  assert.equal(strokesOf({ replay, strokes: -16 }, TODAY), strokes);
  assert.throws(() => strokesOf({ replay }, '2027-03-29'), /another game/);
  assert.throws(() => strokesOf(finish({ club, rule: 'standard' }), TODAY), /another game/);
});
