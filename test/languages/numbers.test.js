import { describe, expect, it } from 'vitest';
import { Words } from '../../src/ui/messages/words.ts';

describe('a number in English', () => {
  it('is written as Intl would write it', () => {
    for (const tag of ['en', 'en-US', 'en-GB', 'en-IN', 'en-ZA']) {
      const { number, signed, locale } = new Words(tag);
      for (const value of [0, 0.5, 7, -52, 999, 1000, -1040, 3653, 123_456, -1_234_567, 1234.5]) {
        expect([number(value), signed(value)]).to.eql([
          value.toLocaleString(locale),
          value.toLocaleString(locale, { signDisplay: 'exceptZero' }),
        ]);
      }
    }
  });

  it('is so to a tenth, and in a date', () => {
    for (const tag of ['en', 'en-US', 'en-GB', 'en-ZA']) {
      const { tenths, date, locale } = new Words(tag);
      for (const value of [0, 1, -0.6, 12.3]) {
        const style = { minimumFractionDigits: 1, signDisplay: 'exceptZero' };
        expect(tenths(value, 'exceptZero')).to.equal(value.toLocaleString(locale, style));
      }
      for (let month = 0; month < 12; month++) {
        const day = new Date(Date.UTC(2027, month, 1 + month * 2));
        const style = { month: 'short', day: 'numeric', timeZone: 'UTC' };
        expect(date(day.toISOString().slice(0, 10))).to.equal(
          day.toLocaleDateString(locale, style),
        );
      }
    }
  });
});
