import { describe, expect, it } from 'vitest';
import { en } from '../../src/club/messages/en.ts';
import { Words } from '../../src/club/words.ts';

describe('the club’s words', () => {
  const marks = new Proxy({}, { get: (_, name) => `{${name}}` });
  const placeholdersIn = (text) => (text.match(/{\w+}/g) ?? []).sort();

  for (const tag of ['ar', 'de-CH', 'es', 'FR', 'ja']) {
    it(`are in ${tag}, with the placeholders of the English`, () => {
      const { say } = new Words(tag);
      expect(say('leaderboard')).not.to.equal(en.leaderboard);
      for (const [key, english] of Object.entries(en)) {
        expect(placeholdersIn(say(key, marks)), key).to.deep.equal(placeholdersIn(english));
      }
    });
  }

  it('are in English for any other tag', () => {
    for (const tag of ['it', '', 'not a tag', 'constructor']) {
      expect(new Words(tag).say('leaderboard')).to.equal('Leaderboard');
    }
  });
});
