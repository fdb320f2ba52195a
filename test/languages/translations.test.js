import { describe, expect, it } from 'vitest';
import { ENGLISH, readEnglish } from '../../scripts/english.js';
import { doubtsIn, faultsIn } from '../../scripts/language-faults.js';
import { TRANSLATIONS } from '../../scripts/translations.js';

for (const [tag, messages] of Object.entries(TRANSLATIONS)) {
  it(`${tag} is whole, and says that it is a machine translation`, () => {
    expect(Intl.getCanonicalLocales(tag)).to.eql([tag]);
    expect(faultsIn(tag, messages, ENGLISH)).to.eql([]);
    expect(messages['@about']).to.match(/machine translation/);
  });
}

it('English has each key once, and passes the same check', () => {
  expect(readEnglish().map(({ key }) => key)).to.eql(Object.keys(ENGLISH));
  expect(faultsIn('en', ENGLISH, ENGLISH)).to.eql([]);
});

describe('the check of a translation', () => {
  const english = { deal: 'Deal {deal}', left: { one: '{n} card', other: '{n} cards' } };
  const left = { one: 'karta', few: '{n} karty', many: '{n} kart', other: '{n} karty' };
  const sound = { '@about': 'Ours', deal: 'Rozdanie {deal}', left };

  it('passes a sound one, and names a missing key', () => {
    expect(faultsIn('pl', sound, english)).to.eql([]);
    expect(faultsIn('pl', { left }, english)).to.eql(['"deal" is missing.']);
  });

  it.each([
    [{ dael: 'x' }, '"dael" is not a key. locales/en.json lists them.'],
    [{ constructor: 'x' }, '"constructor" is not a key. locales/en.json lists them.'],
    [{ deal: '{ deal }' }, '"deal" has { deal }, but its placeholders are: {deal}.'],
    [{ deal: 'Rozdanie' }, '"deal" lacks {deal}.'],
    [{ deal: ' ' }, '"deal" is empty.'],
    [{ deal: null }, '"deal" must be text, or plural forms with "other".'],
    [{ deal: 'Rozdanie\n{deal}' }, '"deal" must have 1 line(s), as in English.'],
    [{ deal: { other: '{deal}' } }, '"deal" has plural forms, but no {n} to choose by.'],
    [{ left: '{n} kart' }, '"left" lacks the plural forms: many, one, few.'],
    [{ left: { ...left, few: 'karty' } }, '"left" lacks {n} in "few".'],
    [{ left: { ...left, two: '{n}' } }, '"left" has the plural form "two"'],
  ])('finds the fault in %j', (change, fault) => {
    const faults = faultsIn('pl', { ...sound, ...change }, english);
    expect(faults.map((found) => found.slice(0, fault.length))).to.eql([fault]);
  });

  it('takes plain text from a language with one plural form', () => {
    expect(faultsIn('ko', { deal: '{deal}', left: '{n}장' }, english)).to.eql([]);
  });

  it('doubts English that is left, and one text that is put in two ways', () => {
    const twice = { a: 'Close', b: 'Close', c: 'Menu' };
    expect(doubtsIn({ a: 'Zamknij', b: 'Koniec', c: 'Menu' }, twice)).to.eql([
      'The same as the English: c.',
      '"a" and "b" are both "Close" in English, but differ here.',
    ]);
  });
});
