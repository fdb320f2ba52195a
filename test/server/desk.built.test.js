import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'vitest';
import { Club, expectAnswer, expectRefusal } from '../support/club-protocol/club.js';
import { finish, TODAY } from '../support/club.js';
import { mountClub } from '../support/mounted-club.js';

async function openDesk(t, options) {
  const adapter = await mountClub(t, options);
  return { ...adapter, club: await Club.open(adapter) };
}

describe('a list of members', () => {
  const PEOPLE = ['Ann Lee', 'Zoë O’Neil', '山田'];
  const LISTS = {
    'a name a line': PEOPLE.join('\n'),
    'a Windows file': `\ufeff${PEOPLE.join(' \r\n\r\n')}\r\n`,
    'one line with commas': `${PEOPLE.join(', ')},`,
    'an email’s To field':
      '"Ann Lee" <a@example.com>; Zoë O’Neil <z.o@example.org>; 山田 <y@example.jp>',
    'bullets and numbers': '• Ann\u00a0Lee\n2. Zoë O’Neil\n- 山田',
    'a spreadsheet’s cells': '1\tAnn\tLee\tann@example.com\n2\tZoë\tO’Neil\t\n3\t山田\t\t',
    'a CSV file': 'Name,Email\n"Ann Lee","ann@example.com"\nZoë O’Neil,z@example.com\n山田,',
  };
  for (const [form, names] of Object.entries(LISTS)) {
    it(`can be ${form}`, async (t) => {
      const { added, refused } = await (
        await openDesk(t)
      ).desk.act({ action: 'add-members', names });
      assert.deepEqual([added.map(({ name }) => name), refused], [PEOPLE, []]);
    });
  }

  it('names the cause for each line that is refused, and takes the rest', async (t) => {
    const { club, desk } = await openDesk(t);
    await club.guest('Cy').enter(15);
    const names = [
      'Ann',
      'ANN',
      'cy',
      'x'.repeat(25),
      'bob@example.com',
      '\u0391nn',
      'Mo, Ned, Olga',
      'Di',
    ].join('\n');
    const { added, refused } = await desk.act({ action: 'add-members', names });
    assert.deepEqual(
      added.map(({ name }) => name),
      ['Ann', 'Di'],
    );
    const causes = [
      /A member .* Ann/,
      /A guest .* Cy/,
      /1 to 24/,
      /email address/,
      /Ann, which looks too like/,
      /several names/,
    ];
    assert.equal(refused.length, causes.length);
    causes.forEach((cause, index) => assert.match(refused[index].reason, cause));
    await assert.rejects(desk.act({ action: 'add-members', names: 'a\n'.repeat(1001) }), /1000/);
  });
});

describe('a member', () => {
  it('has scores and progress on each browser that opens their link, until it is withdrawn', async (t) => {
    const { club, desk, withdraw } = await openDesk(t, { guests: false, accounts: false });
    const [link] = (await desk.act({ action: 'add-members', names: 'Mo' })).added;
    const [phone, laptop] = [club.guest('', 'phone'), club.guest('', 'laptop')];
    for (const browser of [phone, laptop]) {
      const joining = browser.act('join', { ticket: await desk.ticketFor(link) });
      const reader = { kind: 'member', name: 'Mo', mayName: false, mayPost: true };
      browser.profile = (await expectAnswer(joining, { reader })).reader.profile;
    }
    await phone.enter(15);
    await phone.save({ data: 'games' });
    assert.deepEqual(await laptop.texts(), ['games']);

    await withdraw('Mo');
    await assert.rejects(desk.ticketFor(link), /withdrawn/);
    await expectRefusal(laptop.load(), 401, 'sign-in');
    await expectRefusal(phone.post(15), 401, 'sign-in');
    await laptop.act('join', { ticket: await desk.ticketFor(await desk.actOn('Mo', 'new-link')) });
    await expectAnswer(laptop.get(), { own: { name: 'Mo', guest: null } });
    assert.deepEqual(await laptop.texts(), ['games']);
  });

  it('can be made of a guest, who keeps their scores', async (t) => {
    const { club, desk } = await openDesk(t);
    const cy = club.guest('Cy');
    await cy.enter(15);
    await desk.actOn('Cy', 'make-member');
    await expectAnswer(cy.get(), { reader: { kind: 'member' }, own: { strokes: 15, guest: null } });
  });

  it('who is erased is gone from the files, and their devices are told', async (t) => {
    const { club, erase, data } = await openDesk(t);
    const [mo] = await club.members(['Mortimer']);
    await mo.enter(15);
    await mo.save({ data: 'Mortimer’s games' });
    const stored = () =>
      readdirSync(data)
        .map((name) => readFileSync(join(data, name)))
        .join();
    assert.match(stored(), /Mortimer/);
    await erase('Mortimer');
    assert.doesNotMatch(stored(), /Mortimer/i);
    await expectAnswer(mo.load(), { profile: mo.profile, era: 1, entries: [], gone: true });
    await expectRefusal(mo.save({ data: 'again', era: 1 }), 401, 'sign-in');
  });
});

it('writes any table as CSV, in which names stay text and strokes stay numbers', async (t) => {
  const { club, desk } = await openDesk(t);
  const best = finish();
  await club.guest('=1+1').enter(best.strokes, { result: best });
  await club.guest('Zoë "Z", Jr;').enter(15, { date: '2027-03-03' });
  const csv = async (kind) => {
    const response = await desk.get({ view: 'csv', kind, date: TODAY });
    return Buffer.from(await response.arrayBuffer()).toString();
  };
  assert.equal(
    await csv('day'),
    `\ufeff"Place","Name","Strokes","Replay"\r\n1,"'=1+1",-3,"${best.replay}"\r\n`,
  );
  const [heading, ...rows] = (await csv('season')).split('\r\n');
  assert.match(heading, /"Days","Strokes","2027-03-01",.*"2027-03-04"$/);
  assert.deepEqual(rows, [`1,"'=1+1",1,-3,,,,-3`, '2,"Zoë ""Z"", Jr;",1,15,,,15,', '']);
});

it('says when a league that has not begun opens', async (t) => {
  const { desk } = await openDesk(t, { firstDate: '2027-03-10' });
  await assert.rejects(
    desk.view({ view: 'table', kind: 'day', date: TODAY }),
    /opens on 2027-03-10/,
  );
});

it('takes only a web address as the page that has the game', async (t) => {
  const { desk } = await openDesk(t);
  const set = (address) => desk.act({ action: 'set-game-page', address });
  for (const address of ['javascript:alert(1)', '/golf', 'not an address']) {
    await assert.rejects(set(address), /a whole address/);
  }
  await set(' example.com/golf?p=1#top ');
  assert.equal((await desk.view({ view: 'club' })).gamePage, 'https://example.com/golf?p=1');
});
