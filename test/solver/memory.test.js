import { afterAll, beforeAll, describe, expect, it } from 'vitest';

// A file of its own, so that the solver has not been loaded.
describe('solver memory', () => {
  const arrays = Object.getOwnPropertyNames(globalThis)
    .filter((name) => /^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$/.test(name))
    .map((name) => [name, globalThis[name]]);
  let allocated = 0;

  beforeAll(() => {
    for (const [name, original] of arrays) {
      globalThis[name] = new Proxy(original, {
        construct(target, args) {
          const array = new target(...args);
          allocated += array.byteLength;
          return array;
        },
      });
    }
  });

  afterAll(() => Object.assign(globalThis, Object.fromEntries(arrays)));

  it('is allocated once, on first use, and is under 8 MB for any number of tasks', async () => {
    const { deal, solve } = await import('../../src/engine.ts');
    const { positionAfter } = await import('../../src/engine/position.ts');
    const { findHint } = await import('../../src/solver/hint.ts');
    const cards = deal(1);
    expect(allocated).to.equal(0);

    solve(cards, 'wrap');
    const atFirst = allocated;
    expect(atFirst).to.be.within(1, 8_000_000);

    let tasks = Array.from({ length: 20 }, (_, at) =>
      findHint(positionAfter(deal(at + 1), 'wrap', [])),
    );
    while (tasks.length) tasks = tasks.filter((task) => !task.next().done);
    expect(allocated).to.equal(atFirst);
  });
});
