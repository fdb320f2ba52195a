import { describe, expect, it, vi } from 'vitest';
import { ClubWords } from '../../src/club/words.ts';
import { matchLanguages } from '../../src/shared/language.ts';
import {
  addLoadedMessages,
  addMessages,
  translationFor,
} from '../../src/shared/messages/catalogue.ts';
import { Words } from '../../src/ui/messages/words.ts';
import { SERVED_TAGS } from '../support/language-tags.js';

describe('a page’s language', () => {
  const FILES = ['de', 'nl', 'pt-BR', 'zh-Hans'];

  it.each(SERVED_TAGS)('is served by %s', (file, tags) => {
    for (const tag of tags) expect(matchLanguages(tag, FILES).at(-1), tag).to.equal(file);
  });

  it('prefers its own region, and takes no other region’s English', () => {
    const tags = ['pt-PT', 'pt-BR', 'zh-TW', 'zh-Hans', 'en-GB', 'en'];
    const best = (tag) => matchLanguages(tag, tags).at(-1);
    expect(['pt', 'pt-PT', 'zh-HK', 'zh-CN'].map(best)).to.eql([
      'pt-BR',
      'pt-PT',
      'zh-TW',
      'zh-Hans',
    ]);
    expect(matchLanguages('en-US', tags)).to.eql(['en']);
  });
});

describe('the catalogue', () => {
  it('keeps a site’s wording over a language that is loaded later, under any tag that serves', () => {
    addMessages('pt', { hint: 'Ajuda' });
    addMessages('pt-BR', { undo: 'Voltar' });
    addLoadedMessages('pt-BR', { hint: 'Dica', undo: 'Desfazer', redo: 'Refazer' });
    const { say, locale } = new Words('pt_PT');
    expect([locale, ...['hint', 'undo', 'redo', 'menu'].map((key) => say(key))]).to.eql([
      'pt-PT',
      'Ajuda',
      'Voltar',
      'Refazer',
      'Menu',
    ]);
  });

  it('counts a gap in a translation as English counts', () => {
    addMessages('ja', { hint: 'ヒント' });
    expect(new Words('ja').say('leftOf', { n: 1 })).to.equal('1 card left');
  });

  it('names the cause when a file was not saved as UTF-8', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    for (const encoding of ['utf8', 'latin1'])
      addMessages('nl', JSON.parse(Buffer.from('{"hint":"één"}', encoding).toString()));
    expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringMatching(/"nl".*UTF-8/));
    warn.mockRestore();
  });

  it('gives the club its messages, with plurals, and names the mistakes in them once', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    const showAll = { few: '{n} wyniki', other: '{n} wyników', kilka: '' };
    addMessages('pl', { close: 'Zamknij', 'club.showAll': showAll });
    const [{ say }] = [1, 2].map(() => new ClubWords(translationFor('pl')));
    expect([say('showAll', { n: 22 }), say('showAll', { n: 25 }), say('close')]).to.eql([
      '22 wyniki',
      '25 wyników',
      'Close',
    ]);
    expect(warn.mock.calls).to.have.length(1);
    expect(warn.mock.calls[0][0]).to.contain('"club.showAll" has the plural form "kilka"');
    warn.mockRestore();
  });
});
