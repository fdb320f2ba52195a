import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { ask } from '../../src/club/ask.ts';

const REQUEST = { url: 'https://example.com/club', expects: { count: 'number' } };

/** An answer whose body comes a character at a time, with these gaps before the first few. */
function trickle(text, gapsMs, status = 200) {
  const [characters, gaps] = [[...text], [...gapsMs]];
  async function pull(stream) {
    if (gaps.length) await new Promise((resolve) => setTimeout(resolve, gaps.shift()));
    if (characters.length) stream.enqueue(new TextEncoder().encode(characters.shift()));
    else stream.close();
  }
  return new Response(new ReadableStream({ pull }), { status });
}

async function outcomeOf(request) {
  const outcome = request.catch(({ message }) => message);
  await vi.advanceTimersByTimeAsync(300_000);
  return outcome;
}

describe('a request to the club', () => {
  beforeEach(() => vi.useFakeTimers());
  afterEach(() => vi.useRealTimers().unstubAllGlobals());

  it('waits for as long as the answer keeps arriving, and no longer', async () => {
    vi.stubGlobal('fetch', async () => trickle('{"count":3}', Array(10).fill(14_000)));
    expect(await outcomeOf(ask(REQUEST))).to.deep.equal({ count: 3 });
    vi.stubGlobal('fetch', async () => trickle('{"count":3}', [1000, 16_000]));
    expect(await outcomeOf(ask(REQUEST))).to.equal('There was no answer.');
  });

  it('ends even if the site’s headers never come', async () => {
    const never = () => new Promise(() => {});
    expect(await outcomeOf(ask(REQUEST, never))).to.equal('There was no answer.');
  });

  it('reads a refusal to its end before it sends again, so the keepalive quota is free', async () => {
    const sent = [];
    const start = Date.now();
    vi.stubGlobal('fetch', async (_, { headers, keepalive }) => {
      sent.push([headers.get('token'), keepalive, Date.now() - start]);
      return sent.length === 1 ? trickle('No', [500, 500], 403) : Response.json({ count: 1 });
    });
    const post = { ...REQUEST, body: { data: 'x'.repeat(50_000) } };
    await outcomeOf(ask(post, (isStale) => ({ token: isStale ? 'new' : 'old' })));
    expect(sent).to.deep.equal([
      ['old', true, 0],
      ['new', true, 1000],
    ]);
  });
});
