import { describe, expect, it } from 'vitest';
import {
  addDays,
  addMonths,
  calendarOf,
  nextMidnight,
  weeksOfMonth,
} from '../../src/shared/dates.ts';
import { streakOf } from '../../src/play/daily/streak.ts';
import { firstDayOfWeek } from '../../src/ui/messages/week.ts';

describe('the calendar', () => {
  it('adds days and months across month ends and leap days', () => {
    expect(addDays('2028-02-28', 2)).to.equal('2028-03-01');
    expect(addDays('2027-01-01', -1)).to.equal('2026-12-31');
    expect(addMonths('2027-12-15', 1)).to.equal('2028-01-15');
    expect(addMonths('2028-01-31', 1)).to.equal('2028-02-29');
    expect(addMonths('2027-03-31', -1)).to.equal('2027-02-28');
  });

  it('gives each zone its own date at one moment', () => {
    const time = Date.parse('2027-03-26T10:30Z');
    const zones = ['Pacific/Pago_Pago', 'Europe/London', 'Pacific/Kiritimati'];
    expect(zones.map((zone) => calendarOf(zone)(time))).to.eql([
      '2027-03-25',
      '2027-03-26',
      '2027-03-27',
    ]);
  });

  for (const [day, zone, from, midnight] of [
    ['of 23 hours', 'Europe/London', '2027-03-28T00:00Z', '2027-03-28T23:00Z'],
    ['of 25 hours', 'Europe/London', '2027-10-30T23:00Z', '2027-11-01T00:00Z'],
    ['in its last millisecond', 'Asia/Kathmandu', '2027-01-01T18:14:59.999Z', '2027-01-01T18:15Z'],
    ['whose midnight is skipped', 'America/Sao_Paulo', '2017-10-14T15:00Z', '2017-10-15T03:00Z'],
    ['whose last hour comes twice', 'America/Sao_Paulo', '2018-02-17T15:00Z', '2018-02-18T03:00Z'],
    ['before one that was left out', 'Pacific/Apia', '2011-12-29T22:00Z', '2011-12-30T10:00Z'],
  ]) {
    it(`finds the end of a day ${day}`, () => {
      expect(nextMidnight(calendarOf(zone), Date.parse(from))).to.equal(Date.parse(midnight));
    });
  }

  it('lays out six weeks from any first day', () => {
    const firsts = (date) => [1, 6, 7].map((day) => weeksOfMonth(date, day)[0][0]);
    expect(firsts('2027-03-26')).to.eql(['2027-03-01', '2027-02-27', '2027-02-28']);
    const august = weeksOfMonth('2027-08-09', 1);
    expect(august.flat()).to.have.length(42);
    expect([august[0][6], august[5][1]]).to.eql(['2027-08-01', '2027-08-31']);
  });
});

describe('a streak', () => {
  const dates = ['2027-02-26', '2027-02-27', '2027-02-28', '2027-03-01', '2027-03-03'];

  it('lasts until a whole day has been missed', () => {
    const current = (today) => streakOf(dates.slice(0, 4), today).current;
    expect(['2027-03-01', '2027-03-02', '2027-03-03'].map(current)).to.eql([4, 4, 0]);
  });

  it('keeps the best run, in any order and with repeats', () => {
    const muddled = [...dates, ...dates].reverse();
    expect(streakOf(muddled, '2027-03-04')).to.eql({ current: 1, best: 4 });
    expect(streakOf([], '2027-03-04')).to.eql({ current: 0, best: 0 });
  });
});

describe('the first day of the week', () => {
  const FIRST_DAYS = { en: 7, 'en-GB': 1, de: 1, pt: 7, 'pt-AO': 1, ja: 7, ar: 6, fa: 6, dv: 5 };
  const found = () =>
    Object.fromEntries(Object.keys(FIRST_DAYS).map((tag) => [tag, firstDayOfWeek(tag)]));

  it('is the language’s', () => {
    expect(found()).to.eql(FIRST_DAYS);
  });

  it('is the same in a browser that has no week data', () => {
    const { prototype } = Intl.Locale;
    const members = Object.getOwnPropertyDescriptors(prototype);
    delete prototype.getWeekInfo;
    delete prototype.weekInfo;
    try {
      expect(found()).to.eql(FIRST_DAYS);
    } finally {
      Object.defineProperties(prototype, members);
    }
  });

  it('is English’s if the page has no usable language', () => {
    expect(['', 'not a tag'].map(firstDayOfWeek)).to.eql([7, 7]);
  });
});
