import { expect } from '@open-wc/testing';
import { Words } from '../../src/ui/messages/words.ts';

describe('a number in English', () => {
  it('is written as Intl would write it', () => {
    for (const tag of ['en', 'en-US', 'en-GB', 'en-IN', 'en-ZA']) {
      const { number, signed, locale } = new Words(tag);
      for (const value of [0, 7, -52, 999, 1000, -1040, 3653, 123_456, -1_234_567, 1234.5]) {
        expect([number(value), signed(value)]).to.eql([
          value.toLocaleString(locale),
          value.toLocaleString(locale, { signDisplay: 'exceptZero' }),
        ]);
      }
    }
  });
});
