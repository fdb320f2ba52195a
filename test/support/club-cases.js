// Runs the cases of test/data/club-cases.json against any server. Its `about` says how.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

export const CASES = JSON.parse(readFileSync(new URL('../data/club-cases.json', import.meta.url)));

/** As much of `actual` as `expected` speaks of. */
function cutTo(actual, expected) {
  if (actual === undefined || actual === null) return null;
  if (expected === null || typeof expected !== 'object') return actual;
  if (Array.isArray(actual)) return actual.map((item, index) => cutTo(item, expected[index]));
  return Object.fromEntries(
    Object.entries(expected).map(([name, value]) => [name, cutTo(actual[name], value)]),
  );
}

function requestOf({ as, browser = as, get, post, save, padTo = 0, type = 'application/json' }) {
  const headers = { 'golf-player': createHash('md5').update(browser).digest('hex') };
  const value = post ?? save;
  if (value === undefined) return { method: 'GET', query: get ?? {}, headers };
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  return {
    method: save ? 'PUT' : 'POST',
    query: {},
    headers: { ...headers, 'content-type': type },
    body: text + ' '.repeat(Math.max(0, padTo - Buffer.byteLength(text))),
  };
}

/** `send(as, 'scores' or 'progress', {method, query, headers, body})` resolves to a Response. */
export async function runCase(steps, { setClock, send }) {
  await setClock(CASES.now);
  let text = JSON.stringify(steps);
  for (const as of Object.keys(CASES.accounts)) {
    const { profile } = await (await send(as, 'progress', requestOf({ as }))).json();
    text = text.replaceAll(`"@${as}"`, JSON.stringify(profile));
  }
  for (const [index, step] of JSON.parse(text).entries()) {
    if (step.at) await setClock(step.at);
    const route = step.load || step.save ? 'progress' : 'scores';
    for (let time = 0; time < (step.times ?? 1); time++) {
      const response = await send(step.as, route, requestOf(step));
      const answer = await response.json();
      const where = `Step ${index + 1}: ${response.status} ${JSON.stringify(answer)}`;
      assert.ok([step.status].flat().includes(response.status), where);
      assert.deepEqual(cutTo(answer, step.answer), step.answer, where);
    }
  }
}
