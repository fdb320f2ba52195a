import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readOptions } from '../../src/play/setup/options.ts';
import { anyText, holds } from '../support/arbitraries.js';

function read(raw) {
  const complaints = [];
  const options = readOptions(raw, 'https://club.example/news/', (message) =>
    complaints.push(message),
  );
  return { ...options, ...options.choices, complaints };
}

describe('attribute values', () => {
  const spellings = {
    rule: {
      'king-stop': ['King stop', 'KINGSTOP', 'king_stop', 'classic', ' Strict '],
      'ace-on-king': ['Ace on King', '“ace-on-king”', 'ace–on–king'],
      wrap: ['A·K wrap', 'a-k wrap', 'ＷＲＡＰ'],
    },
    mode: {
      round: ['9 hole round', '9-hole round'],
      single: ['Single deal'],
      daily: ['Daily deal'],
    },
    deals: { winnable: ['Winnable', 'Winnable deals only'] },
    seed: { 617: [617, ' #617 '], 0: [0], 'club night': ['“Club  Night”'] },
  };
  for (const [name, values] of Object.entries(spellings)) {
    it(`${name} is read as people type it`, () => {
      for (const [value, typed] of Object.entries(values)) {
        for (const text of typed)
          expect(read({ [name]: text })).to.deep.include({ [name]: value, complaints: [] });
      }
    });
  }

  it('sound takes words and booleans', () => {
    expect(['on', 'Yes', 'TRUE', true].map((sound) => read({ sound }).sound)).to.eql([
      true,
      true,
      true,
      true,
    ]);
    expect(['off', 'No', 'false', false].map((sound) => read({ sound }).sound)).to.eql([
      false,
      false,
      false,
      false,
    ]);
  });

  it('disable keeps the words that it knows', () => {
    expect(read({ disable: 'Hint,undo  “menu”,' })).to.deep.include({
      disabled: ['undo', 'hint', 'caddie', 'menu'],
      complaints: [],
    });
    const { disabled, complaints } = read({ disable: 'undo cheats' });
    expect(disabled).to.eql(['undo']);
    expect(complaints).to.have.length(1);
    expect(complaints[0]).to.include('disable "undo cheats"');
  });

  it('share-url is http(s), and keeps its case', () => {
    expect(read({ shareUrl: ' “https://a.example/Golf?x=1” ' }).shareUrl).to.equal(
      'https://a.example/Golf?x=1',
    );
    expect(read({ shareUrl: '/golf' }).shareUrl).to.equal('https://club.example/golf');
  });

  it('null, undefined and blank mean absent', () => {
    for (const value of [null, undefined, '', '  ', '“”']) {
      const raw = { mode: value, rule: value, seed: value, disable: value, shareUrl: value };
      expect(read(raw)).to.deep.include({ choices: {}, disabled: [], complaints: [] });
    }
  });

  for (const [raw, named] of [
    [{ rule: 'constructor' }, 'rule "constructor"'],
    [{ scoring: 5 }, 'scoring 5'],
    [{ seed: NaN }, 'seed NaN'],
    [{ seed: {} }, 'seed (object)'],
    [{ seed: 'x'.repeat(257) }, '256 characters at most'],
    [{ mode: 'daily', seed: '2027-02-30' }, 'seed "2027-02-30": expected a real date'],
    [{ mode: 'daily', seed: '03/04/2027' }, 'year first'],
    [{ shareUrl: 'javascript:alert(1)' }, 'share-url "javascript'],
    [{ shareUrl: 'example.com/golf' }, 'an http(s) address'],
    [{ shareUrl: `https://a.example/${'x'.repeat(2048)}` }, '2048 characters at most'],
  ]) {
    it(`refuses with a cause: ${named}`, () => {
      const { complaints, seed, rule, scoring, shareUrl } = read(raw);
      expect(complaints).to.have.length(1);
      expect(complaints[0]).to.include(named);
      expect(seed ?? rule ?? scoring ?? shareUrl).to.equal(undefined);
    });
  }

  it('are answered or refused clearly, whatever they are', () => {
    const name = fc.constantFrom(
      'mode',
      'rule',
      'seed',
      'scoring',
      'deals',
      'sound',
      'disable',
      'shareUrl',
      'difficulty',
      'series',
      'timeZone',
      'firstDate',
      'theme',
    );
    holds(
      fc.tuple(name, fc.oneof(anyText, fc.anything({ withNullPrototype: true, withBigInt: true }))),
      ([key, value]) => {
        const { complaints, choices } = read({ [key]: value });
        expect(complaints.length).to.be.below(2);
        for (const message of complaints)
          expect(message).to.match(/^Invalid [a-z-]+ .*: expected .+\.$/s);
        for (const chosen of Object.values(choices)) expect(chosen).to.be.a('string');
      },
      2000,
    );
  });
});
