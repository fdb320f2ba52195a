import assert from 'node:assert/strict';
import { expectAnswer, expectRefusal } from './club.js';
import { cardsOn, CLUB, NOW, replayWith, TODAY } from './holes.js';

const [YESTERDAY, TOMORROW] = ['2027-03-03', '2027-03-05'];
const HARDER = { rule: 'wrap', difficulty: 'hard' };

export const DAY_CASES = {
  async 'The club tells its clock and its cards, even before its first day'(club) {
    const cy = club.guest('Cy');
    const { series, timeZone, firstDate, rule, difficulty } = CLUB;
    await expectAnswer(cy.get({ about: 'today' }), {
      ...{ status: 200, today: TODAY, date: TODAY, now: Date.parse(NOW) },
      club: {
        ...{ series, timeZone, firstDate, season: '2027-03-01', accounts: true },
        changes: [{ rule, difficulty }],
      },
      cards: { deal: cardsOn(TODAY).number, rule, difficulty },
      reader: { kind: 'guest' },
    });
    await expectAnswer(cy.get({ about: '2020-01-01' }), { status: 200, cards: { rule } });
    await expectRefusal(cy.get({ about: 'soon' }), 400, 'malformed');
    await club.at('2027-01-20');
    await expectAnswer(cy.get({ about: 'today' }), { today: '2027-01-20', club: { season: null } });
    await expectRefusal(cy.post(15), 410, 'closed');
  },

  async 'Another deal or rule is refused'(club) {
    const cy = club.guest('Cy');
    await expectRefusal(cy.post(15, { daily: HARDER }), 410, 'other-game');
    await expectRefusal(cy.post(15, { daily: { series: 'Other' } }), 410, 'other-game');
    const replay = replayWith(15, YESTERDAY);
    await expectRefusal(cy.post(15, { result: { replay } }), 410, 'other-game');
    await expectRefusal(cy.get({ deal: 617, rule: 'standard' }), 410, 'other-game');
    await expectAnswer(cy.get({ deal: cardsOn(TODAY).number, rule: 'standard' }), { count: 0 });
  },

  async 'A change of rule and difficulty starts the next day'(club, adapter) {
    const [cy, di] = [club.guest('Cy'), club.guest('Di')];
    await cy.enter(14, { date: YESTERDAY });
    await cy.enter(15);
    await adapter.change(HARDER);
    const kept = { deal: cardsOn(TODAY).number, rule: 'standard', difficulty: 'weekly' };
    const changes = [{ rule: 'standard' }, { from: TOMORROW, ...HARDER }];
    await expectAnswer(di.get({ about: 'today' }), { cards: kept, club: { changes } });
    await expectRefusal(di.post(12, { daily: HARDER }), 410, 'other-game');
    await di.enter(13);

    await club.at(TOMORROW);
    const cards = { deal: cardsOn(TOMORROW, HARDER).number, ...HARDER };
    await expectAnswer(di.get(), { cards });
    await expectRefusal(di.post(12), 410, 'other-game');
    await di.enter(12, { daily: HARDER });
    await club.guest('Ed').enter(20, { date: TODAY });
    await expectAnswer(cy.get({ date: TODAY }), { cards: kept, count: 3, own: { place: 2 } });
    await club.expectTable({ date: YESTERDAY }, ['1 Cy 14']);
    const week = ['1 Di 25 in 2', '2 Cy 29 in 2', '3 Ed 20 in 1'];
    await club.expectTable({ week: '2027-03-01' }, week);
  },

  async 'A change that is taken back the same day never starts'(club, adapter) {
    const cy = club.guest('Cy');
    await cy.enter(15);
    await adapter.change(HARDER);
    await adapter.change({ rule: CLUB.rule, difficulty: CLUB.difficulty });
    await club.at(TOMORROW);
    await cy.enter(15);
  },

  async 'A club with no scores changes at once'(club, adapter) {
    const cy = club.guest('Cy');
    await expectAnswer(cy.get(), { cards: { rule: 'standard' } });
    await adapter.change(HARDER);
    await cy.enter(15, { daily: HARDER });
  },

  async 'A day is open until the end of the next, by the club’s clock'(club) {
    await club.at(`${TODAY}T23:59:00Z`);
    await club.guest('Cy').enter(15, { date: YESTERDAY });
    const di = club.guest('Di');
    await expectAnswer(di.get({ date: YESTERDAY }), { open: true });
    await club.at(`${TOMORROW}T00:00:00Z`);
    await expectRefusal(di.post(15, { date: YESTERDAY }), 410, 'closed');
    await expectAnswer(di.get({ date: YESTERDAY }), { open: false, count: 1, today: TOMORROW });
    await expectRefusal(di.post(15, { date: '2027-03-06' }), 410, 'closed');
  },

  async 'The day turns when a browser in the club’s zone turns it'(club, adapter) {
    for (const [timeZone, midnight] of [
      ['Europe/London', '2027-03-28T23:00:00Z'],
      ['CET', '2027-07-01T22:00:00Z'],
      ['Asia/Kolkata', '2027-07-02T18:30:00Z'],
    ]) {
      await adapter.change({ timeZone });
      const days = [];
      for (const time of [Date.parse(midnight) - 1000, Date.parse(midnight)]) {
        await club.at(new Date(time).toISOString());
        const { today, club: told } = await club.guest('Cy').get({ about: 'today' });
        assert.equal(today, new Date(time).toLocaleDateString('sv', { timeZone: told.timeZone }));
        days.push(today);
      }
      assert.notEqual(days[0], days[1], timeZone);
    }
  },

  async 'There are boards from the first day to today'(club) {
    const cy = club.guest('Cy');
    await expectAnswer(cy.get({ date: CLUB.firstDate }), { status: 200, edition: 1, open: false });
    for (const date of ['2027-02-23', TOMORROW, '2027-02-30']) {
      await expectRefusal(cy.get({ date }), 404, 'date');
    }
    await expectRefusal(cy.get({ week: '2027-03-08' }), 404, 'date');
    await expectRefusal(cy.get({ week: '2027-03-02' }), 400, 'malformed');
    await expectRefusal(cy.get({ season: '2027-01-31' }), 404, 'date');
    await expectRefusal(cy.get({ season: '2027-04-01' }), 404, 'date');
    await expectRefusal(cy.get({ top: 'many' }), 400, 'malformed');
  },

  async 'No replay is given out until the reader has finished or the day has closed'(club) {
    const [cy, di] = [club.guest('Cy'), club.guest('Di')];
    await club.guest('Ed').enter(12);
    const [hidden, shown] = [null, replayWith(12)].map((replay) => ({ entries: [{ replay }] }));
    const others = [replayWith(15, YESTERDAY), replayWith(15, TODAY, HARDER)];
    await expectAnswer(cy.get(), hidden);
    for (const finished of [replayWith(15).slice(0, -1), ...others]) {
      await expectAnswer(cy.get({ finished }), hidden);
    }
    await expectAnswer(cy.get({ finished: replayWith(15) }), shown);
    await di.enter(15);
    await expectAnswer(di.get({ top: 1 }), { ...shown, own: { replay: replayWith(15) } });
    await expectAnswer(di.get({ week: '2027-03-01', top: 1 }), hidden);
    await club.at(TOMORROW);
    await expectAnswer(cy.get({ date: TODAY, top: 1 }), hidden);
    await club.at('2027-03-06');
    await expectAnswer(cy.get({ date: TODAY, top: 1 }), shown);
  },
};
