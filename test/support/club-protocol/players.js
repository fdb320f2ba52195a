import assert from 'node:assert/strict';
import { expectAnswer, expectRefusal } from './club.js';
import { TODAY } from './holes.js';
import { NAMES, SAME_NAMES } from './texts.js';

const WEEK = { week: '2027-03-01' };

export const PLAYER_CASES = {
  async 'A name is one visible line'(club) {
    for (const [index, [name, shown]] of NAMES.entries()) {
      const post = club.guest(name, `browser ${index}`).post(15);
      await expectAnswer(post, shown ? { status: 201, name: shown } : { code: 'name' });
    }
  },

  async 'Names that look alike are one name'(club) {
    for (const [first] of SAME_NAMES) await club.guest(first).enter(15);
    for (const name of SAME_NAMES.flatMap((names) => names.slice(1))) {
      assert.equal((await club.guest(name).post(16)).code, 'name-taken', name);
    }
  },

  async 'A player owns their name on every day'(club) {
    const [sam, stranger] = [club.guest('Sam'), club.guest('Sam', 'another browser')];
    await sam.enter(12);
    await club.at('2027-03-05');
    await expectRefusal(stranger.post(24), 409, 'name-taken');
    await expectAnswer(stranger.get(), { count: 0, reader: { name: null } });
    await sam.enter(13);
    await stranger.enter(24, { name: 'Sammy' });
    await club.expectTable(WEEK, ['1 Sam 25 in 2', '2 Sammy 24 in 1']);
  },

  async 'A guest’s name comes free after 30 idle days, and an account’s does not'(club) {
    const [sam, heir] = [club.guest('Sam'), club.guest('SAM')];
    await sam.enter(12);
    await (await club.account('Ann')).enter(13);
    await club.at('2027-04-03');
    await expectRefusal(heir.post(15), 409, 'name-taken');
    await club.at('2027-04-04');
    await heir.enter(15);
    await expectRefusal(club.guest('Ann').post(15), 409, 'name-taken');
    await club.expectTable({ date: TODAY }, ['1 Sam 2 12', '2 Ann 13']);
    await expectAnswer(sam.post(16), { status: 201, name: 'Sam 2' });
  },

  async 'A guest cannot keep an account out, but another account can'(club) {
    const name = 'Annabella Featherstonehs';
    await club.guest(name).enter(20);
    await (await club.account('Ann')).enter(15, { name });
    await club.expectTable({}, [`1 ${name} 15`, '2 Annabella Featherstone 2 20']);
    await expectRefusal((await club.account('Bob')).post(16, { name }), 409, 'name-taken');
  },

  async 'A player can change their name, and keeps their scores'(club) {
    const [cy, di] = [club.guest('Cy'), club.guest('Di')];
    await expectRefusal(cy.act('rename', { name: 'Cyril' }), 401, 'sign-in');
    await cy.enter(12);
    await di.enter(13);
    await expectRefusal(cy.act('rename', { name: 'DI' }), 409, 'name-taken');
    await expectRefusal(cy.act('rename', { name: ' ' }), 422, 'name');
    await expectAnswer(cy.act('rename', { name: 'CY' }), { reader: { name: 'CY' } });
    await expectAnswer(cy.act('rename', { name: 'Cyril' }), { status: 200 });
    await club.at('2027-03-05');
    await expectAnswer(cy.post(12), { status: 201, name: 'Cyril' });
    await club.guest('Cy', 'another browser').enter(14);
    await club.expectTable(WEEK, ['1 Cyril 24 in 2', '2 Di 13 in 1', '3 Cy 14 in 1']);

    const ann = await club.account('Ann');
    await expectAnswer(ann.act('rename', { name: 'Annie' }), { reader: { name: 'Annie' } });
    await expectAnswer(ann.post(15, { name: undefined }), { status: 201, name: 'Annie' });
  },

  async 'A name that the organiser gave stays'(club, adapter) {
    const cy = club.guest('Rude');
    await cy.enter(12);
    await adapter.rename('Rude', 'Cy');
    await expectAnswer(cy.get(), { own: { name: 'Cy' }, reader: { name: 'Cy', mayName: false } });
    await expectRefusal(cy.act('rename', { name: 'Rude' }), 403, 'name-fixed');
  },

  async 'A ticket carries a guest to one more device, once'(club) {
    const [cy, laptop] = [club.guest('Cy'), club.guest('', 'laptop')];
    await expectRefusal(cy.act('link'), 401, 'sign-in');
    await cy.enter(12);
    const { ticket: replaced } = await cy.act('link');
    const { ticket } = await expectAnswer(cy.act('link'), { status: 200 });
    await expectRefusal(laptop.act('join', { ticket: replaced }), 410, 'link');
    await expectRefusal(club.guest('', null).act('join', { ticket }), 401, 'sign-in');
    const joined = { status: 200, reader: { kind: 'guest', name: 'Cy', profile: null } };
    await expectAnswer(laptop.act('join', { ticket }), joined);
    await expectAnswer(laptop.act('join', { ticket }), joined);
    await expectRefusal(club.guest('Thief').act('join', { ticket }), 410, 'link');
    await expectRefusal(laptop.post(13), 409, 'played');

    const late = await cy.act('link');
    await club.at('2027-03-05T12:00:01Z');
    await expectRefusal(club.guest('Tablet').act('join', { ticket: late.ticket }), 410, 'link');
    await laptop.enter(13);
    await expectAnswer(cy.get(WEEK), { count: 1, own: { days: 2 } });
  },

  async 'A ticket takes over another player’s browser only when told to'(club) {
    const [cy, di] = [club.guest('Cy'), club.guest('Di')];
    await cy.enter(12);
    await di.enter(13);
    const { ticket } = await cy.act('link');
    await expectAnswer(di.act('join', { ticket }), { code: 'other-player', name: 'Cy' });
    await expectAnswer(di.get(), { reader: { name: 'Di' } });
    await expectAnswer(di.act('join', { ticket, replace: true }), { reader: { name: 'Cy' } });
    await club.expectTable({}, ['1 Cy 12', '2 Di 13']);
  },

  async 'The organiser can hand a name back, and withdraw it'(club, adapter) {
    const [lost, found] = [club.guest('Cy'), club.guest('Cy', 'a new phone')];
    await lost.enter(12);
    const ticket = await adapter.handBack('Cy');
    await expectAnswer(found.act('join', { ticket }), { status: 200 });
    await expectAnswer(found.get(), { own: { name: 'Cy', strokes: 12 } });
    const unspent = await found.act('link');
    await adapter.withdraw('Cy');
    await expectAnswer(found.get(), { count: 1, own: null, reader: { name: null } });
    await expectRefusal(found.act('join', { ticket }), 410, 'link');
    await expectRefusal(found.act('join', { ticket: unspent.ticket }), 410, 'link');
  },

  async 'A banned player is off every table, until the ban is lifted'(club, adapter) {
    const ann = await club.account('Ann');
    await ann.enter(12);
    await club.guest('Di').enter(13);
    await adapter.ban('Ann');
    await club.expectTable({}, ['1 Di 13']);
    await club.expectTable(WEEK, ['1 Di 13 in 1']);
    await club.at('2027-03-05');
    await expectRefusal(ann.post(12), 403, 'banned');
    await expectAnswer(ann.get({ season: TODAY }), {
      ...{ count: 1, own: null },
      reader: { mayPost: false, barred: 'banned' },
    });
    await adapter.unban('Ann');
    await ann.enter(12);
    await club.expectTable({ season: TODAY }, ['1 Ann 24 in 2', '2 Di 13 in 1']);
  },

  async 'An erased player leaves no score and no name'(club, adapter) {
    const cy = club.guest('Cy');
    await cy.enter(12);
    await club.guest('Di').enter(13);
    await adapter.erase('Cy');
    await expectAnswer(cy.get(), { count: 1, own: null, reader: { name: null } });
    await club.expectTable({ season: TODAY }, ['1 Di 13 in 1']);
    await club.guest('Cy', 'another browser').enter(14);
  },
};
