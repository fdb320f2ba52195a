import { describe, expect, it, vi } from 'vitest';
import { Searches } from '../../src/ui/advice/searches.ts';

vi.stubGlobal('requestAnimationFrame', setImmediate);

/** Searches that note when they begin, and go on until they are let end. */
function rig() {
  const [begun, ended, free] = [[], [], new Set()];
  function* task(key) {
    begun.push(key);
    while (!free.has(key)) yield;
    ended.push(key);
    return key;
  }
  const search = (key, by = 'caddie') => ({ by, key, task: () => task(key) });
  const reach = (list, length) => vi.waitUntil(() => list.length >= length, { timeout: 20_000 });
  return { searches: new Searches(() => false), begun, ended, free, task, search, reach };
}

describe('an element’s searches', () => {
  it('run in order, one for each searcher, and once while they stay wanted', async () => {
    const { searches, begun, ended, free, search, reach } = rig();
    const wanted = [search('a'), search('b'), search('line', 'solver')];
    searches.want(wanted);
    await reach(begun, 2);
    expect(begun).to.eql(['a', 'line']);
    free.add('a').add('b').add('line').add('c');
    await reach(ended, 3);
    searches.want([...wanted, search('c')]);
    await reach(ended, 4);
    expect(begun).to.eql(['a', 'line', 'b', 'c']);
  });

  it('go on when something is put ahead of them, and stop when they are left out', async () => {
    const { searches, begun, ended, free, search, reach } = rig();
    searches.want([search('a')]);
    await reach(begun, 1);
    searches.want([search('b'), search('a')]);
    free.add('a');
    await reach(begun, 2);
    searches.want([search('c')]);
    free.add('b').add('c');
    await reach(ended, 2);
    expect([begun, ended]).to.eql([
      ['a', 'b', 'c'],
      ['a', 'c'],
    ]);
  });

  it('wait for another element’s caddie to finish', async () => {
    const { searches, begun, ended, free, search, reach } = rig();
    searches.want([search('first')]);
    new Searches(() => false).want([search('second'), search('line', 'solver')]);
    free.add('second').add('line');
    await reach(ended, 1);
    expect(begun).to.eql(['first', 'line']);
    free.add('first');
    await reach(ended, 3);
  });

  it('give way to a caller who waits, and begin again afterwards', async () => {
    const { searches, begun, free, task, search, reach } = rig();
    searches.want([search('a')]);
    await reach(begun, 1);
    free.add('asked');
    expect(await searches.ask('caddie', task('asked'))).to.equal('asked');
    await reach(begun, 3);
    searches.want([]);
    expect(begun).to.eql(['a', 'asked', 'a']);
  });

  it('give way to a caller who waits at another element', async () => {
    const { searches, begun, ended, free, task, search, reach } = rig();
    searches.want([search('judging')]);
    await reach(begun, 1);
    const advice = new Searches(() => false).ask('caddie', task('advice'));
    free.add('judging');
    // Judging would end at its next turn, which comes before this search's first.
    searches.want([search('judging'), search('line', 'solver')]);
    free.add('line');
    await reach(ended, 1);
    free.add('advice');
    await advice;
    await reach(ended, 3);
    expect(ended).to.eql(['line', 'advice', 'judging']);
  });
});
