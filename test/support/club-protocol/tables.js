import { expectAnswer, expectRefusal } from './club.js';

/** Plays from 1 March on. Each player has strokes for each day, and 0 for a day that is missed. */
async function playMarch(club, players) {
  const days = Math.max(...Object.values(players).map((strokes) => strokes.length));
  for (let day = 0; day < days; day++) {
    await club.at(`2027-03-${String(day + 1).padStart(2, '0')}`);
    for (const [name, strokes] of Object.entries(players)) {
      if (strokes[day]) await club.guest(name).enter(strokes[day]);
    }
  }
}

export const TABLE_CASES = {
  async 'Equal scores share a place, and the own row is given however far down'(club) {
    const cy = club.guest('Cy');
    await cy.enter(20);
    await (await club.account('Ann')).enter(15);
    await expectAnswer(club.guest('Di').post(15), { place: 1 });
    await expectAnswer(club.guest('Ed').post(18), { place: 3 });
    await club.expectTable({}, ['1 Ann 15', '1 Di 15', '3 Ed 18', '4 Cy 20']);
    await expectAnswer(cy.get({ top: 2 }), {
      count: 4,
      entries: [
        { name: 'Ann', guest: null, own: null },
        { name: 'Di', guest: true, own: null },
      ],
      own: { place: 4, name: 'Cy', strokes: 20, own: true },
    });
    await expectAnswer(cy.get({ top: 0 }), { count: 4, entries: [], own: { place: 4 } });
  },

  async 'The best five days of a week count, and more days rank first'(club) {
    await club.at('2027-02-28');
    await club.guest('Cy').enter(12);
    await playMarch(club, {
      Cy: [12, 12, 12, 12],
      Di: [20, 16, 16, 16, 16, 16, 24],
      Ed: [0, 0, 14, 15, 16, 17, 18],
      Flo: [15, 15, 15, 15, 15],
    });
    const week = '2027-03-01';
    const lines = ['1 Flo 75 in 5', '2 Di 80 in 5', '2 Ed 80 in 5', '4 Cy 48 in 4'];
    await club.expectTable({ week }, lines);
    const own = { place: 2, name: 'Ed', days: 5, strokes: 80 };
    await expectAnswer(club.guest('Ed').get({ week, top: 1 }), { week, counted: 5, count: 4, own });
    await expectAnswer(club.guest('Gus').get({ week }), { own: null });
  },

  async 'A season is a calendar month, and has a winner once its last day has closed'(club) {
    await club.at('2027-02-28');
    const cy = club.guest('Cy');
    await cy.enter(15);
    const february = { season: '2027-02-01', to: '2027-02-28', counted: 3, previous: null };
    await expectAnswer(cy.get({ season: '2027-02-03' }), { ...february, next: null });
    await club.at('2027-03-01');
    await club.guest('Di').enter(14, { date: '2027-02-28' });
    await expectAnswer(cy.get({ season: '2027-02-28' }), { finished: false, winners: [] });
    await club.at('2027-03-02');
    await expectAnswer(cy.get({ season: '2027-02-28', top: 0 }), {
      ...{ ...february, next: '2027-03-01', finished: true, winners: ['Di'] },
      own: { place: 2, days: 1, strokes: 15 },
    });
    await expectAnswer(cy.get({ season: '2027-03-31' }), {
      ...{ season: '2027-03-01', to: '2027-03-31', counted: 20, count: 0 },
      ...{ previous: '2027-02-01', next: null },
    });
  },

  async 'A season may have the organiser’s dates, and a tie goes to countback'(club, adapter) {
    await playMarch(club, {
      Cy: [12, 14, 16, 18, 0, 0],
      Di: [18, 16, 14, 12, 0, 0],
      Ed: [12, 14, 16, 18, 24, 0],
      Flo: [18, 16, 14, 12, 0, 0],
      Gus: [0, 0, 0, 12, 12, 12],
    });
    const seasons = [
      { from: '2027-03-01', to: '2027-03-06' },
      { from: '2027-03-10', to: '2027-05-31' },
    ];
    await adapter.change({ seasons });
    const season = '2027-03-03';
    const lines = [
      '1 Ed 60 in 4',
      '2 Di 60 in 4',
      '2 Flo 60 in 4',
      '4 Cy 60 in 4',
      '5 Gus 36 in 3',
    ];
    await club.expectTable({ season }, lines);
    await expectAnswer(club.guest('Flo').get({ season, top: 1 }), { own: { place: 2 } });
    const cy = club.guest('Cy');
    await expectAnswer(cy.get({ season, top: 1 }), { counted: 4, own: { place: 4 } });

    await club.at('2027-03-09');
    await adapter.remove('Ed', '2027-03-05');
    await expectAnswer(cy.get({ season }), { winners: ['Di', 'Flo'], previous: null, next: null });
    await expectAnswer(cy.get({ about: 'today' }), { club: { season: '2027-03-01' } });
    await expectRefusal(cy.get({ season: '2027-03-08' }), 404, 'date');
    await expectRefusal(cy.get({ season: '2027-03-10' }), 404, 'date');
    await club.at('2027-03-10');
    await expectAnswer(cy.get({ season: '2027-05-01' }), { counted: 55, previous: '2027-03-01' });
  },
};
