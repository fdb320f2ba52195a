import assert from 'node:assert/strict';
import { expectAnswer, expectRefusal } from './club.js';
import { cardsOn, replayWith, TODAY } from './holes.js';
import { REPLAYS } from './texts.js';

export const POST_CASES = {
  async 'An empty board'(club) {
    await expectAnswer(club.guest('Cy').get(), {
      ...{ status: 200, date: TODAY, today: TODAY, edition: 9, open: true },
      ...{ count: 0, entries: [], own: null },
      cards: { deal: cardsOn(TODAY).number, rule: 'standard', difficulty: 'weekly' },
      reader: { kind: 'guest', profile: null, name: null, mayName: true, mayPost: true },
    });
    const ann = await club.account('Ann');
    assert.ok(ann.profile);
    await expectAnswer(ann.get(), { reader: { kind: 'account', name: null, mayName: true } });
  },

  async 'The score comes from the moves'(club) {
    const receipt = { status: 201, date: TODAY, place: 1, name: 'Cy', strokes: 15 };
    await expectAnswer(club.guest('Cy').post(15, { result: { strokes: -16 } }), receipt);
    await club.expectTable({}, ['1 Cy 15']);
  },

  async 'A replay is refused unless it is whole and legal'(club) {
    for (const [index, [replay, strokes]] of REPLAYS.entries()) {
      const { code } = await club.guest(`Cy ${index}`).post(0, { result: { replay } });
      assert.equal(code === 'replay', strokes === null, replay);
    }
  },

  async 'A score sent again is entered once'(club) {
    const cy = club.guest('Cy');
    await cy.enter(15);
    const same = { status: 200, date: TODAY, place: 1, name: 'Cy', strokes: 15 };
    await expectAnswer(cy.post(15, { result: { replay: ` ${replayWith(15)}\n` } }), same);
    await expectAnswer(cy.post(15, { name: 'Cyril' }), same);
    await expectAnswer(club.guest('CY', 'a lost key').post(15), same);
    await expectAnswer((await club.account('Ann', 'Cy')).post(15), same);
    await club.at('2027-03-08');
    await expectAnswer(cy.post(15, { date: TODAY }), same);
    await club.expectTable({ date: TODAY }, ['1 Cy 15']);
  },

  async 'Posts that race enter one score, under one name'(club) {
    const statusesOf = async (posts) => (await Promise.all(posts)).map((a) => a.status).sort();
    const cy = club.guest('Cy');
    assert.deepEqual(await statusesOf([15, 15, 15].map((n) => cy.post(n))), [200, 200, 201]);
    const ann = await club.account('Ann');
    assert.deepEqual(await statusesOf([12, 13, 14].map((n) => ann.post(n))), [201, 409, 409]);
    const rivals = [16, 17, 18].map((n) => club.guest('Sam', `browser ${n}`).post(n));
    assert.deepEqual(await statusesOf(rivals), [201, 409, 409]);
    await expectAnswer(cy.get(), { count: 3 });
  },

  async 'A first score stands'(club) {
    const cy = club.guest('Cy');
    await cy.enter(20);
    await expectRefusal(cy.post(12, { name: 'Cyril' }), 409, 'played');
    await (await club.account('Ann')).enter(20);
    const elsewhere = await club.account('Ann', 'her laptop');
    await expectRefusal(elsewhere.post(12), 409, 'played');
    await expectAnswer(elsewhere.get(), { count: 2, own: { place: 1, name: 'Ann', strokes: 20 } });
  },

  async 'A score goes in only under the reader who made it'(club) {
    const [ann, bob] = [await club.account('Ann'), await club.account('Bob')];
    await expectRefusal(bob.post(15, { profile: ann.profile }), 403, 'profile');
    await expectRefusal(bob.post(15, { profile: null }), 403, 'profile');
    await expectRefusal(club.guest('Cy').post(15, { profile: ann.profile }), 401, 'sign-in');
    await expectRefusal(club.guest('Cy', null).post(15), 401, 'sign-in');
    await ann.enter(15);
    const signedOut = club.guest('Ann', "Ann's own");
    await expectAnswer(signedOut.get(), { count: 1, own: null, entries: [{ replay: null }] });
  },

  async 'A club may take no guests'(club, adapter) {
    await adapter.change({ guests: false });
    const cy = club.guest('Cy');
    await expectRefusal(cy.post(15), 401, 'sign-in');
    await expectAnswer(cy.get(), { reader: { mayPost: false, barred: 'sign-in' } });
    await (await club.account('Ann')).enter(15);
  },

  async 'Only a first attempt with no help counts'(club) {
    const cy = club.guest('Cy');
    await expectRefusal(cy.post(15, { result: { attempt: 2 } }), 422, 'attempt');
    await expectRefusal(cy.post(15, { result: { undos: 1 } }), 422, 'helped');
    await expectRefusal(cy.post(15, { result: { hints: 1 } }), 422, 'helped');
    await expectRefusal(cy.post(15, { result: { replay: 7 } }), 422, 'replay');
    await expectAnswer(cy.get(), { count: 0, reader: { name: null } });
  },

  async 'A bad body is refused'(club) {
    const cy = club.guest('Cy');
    const body = cy.score(15);
    await expectRefusal(cy.send('scores', { body: '{"name":' }), 400, 'malformed');
    await expectRefusal(cy.act('dance'), 400, 'malformed');
    await expectRefusal(cy.send('scores', { body, type: 'text/plain' }), 415, 'type');
    await expectRefusal(cy.send('scores', { body, padTo: 4097 }), 413, 'too-large');
    await expectAnswer(cy.send('scores', { body, padTo: 4096 }), { status: 201 });
  },

  async 'One reader is limited by the minute, and an office is not'(club) {
    const ann = await club.account('Ann');
    for (let posts = 0; posts < 30; posts++) await expectAnswer(ann.post(15), { strokes: 15 });
    const { retryAfter } = await expectRefusal(ann.post(15), 429, 'too-fast');
    assert.ok(retryAfter > 0 && retryAfter <= 60, retryAfter);
    for (let desk = 0; desk < 100; desk++) await club.guest(`Desk ${desk}`).enter(16);
    await club.at(`${TODAY}T12:01:01Z`);
    await expectAnswer(ann.post(15), { status: 200 });
  },

  async 'A removed score stays out until it is restored'(club, adapter) {
    const [cy, di] = [club.guest('Cy'), club.guest('Di')];
    await cy.enter(12);
    await di.enter(15);
    await adapter.remove('Cy', TODAY);
    await expectRefusal(cy.post(12), 409, 'removed');
    await expectRefusal(cy.post(13), 409, 'removed');
    await expectRefusal(club.guest('Cy', 'a new key').post(12), 409, 'removed');
    await expectAnswer(cy.get(), { count: 1, own: null, removed: true });
    await expectAnswer(di.get(), { own: { place: 1 }, removed: null });
    await club.expectTable({ week: '2027-03-01' }, ['1 Di 15 in 1']);
    await club.expectTable({ season: TODAY }, ['1 Di 15 in 1']);
    await adapter.restore('Cy', TODAY);
    await club.expectTable({}, ['1 Cy 12', '2 Di 15']);
    await club.expectTable({ season: TODAY }, ['1 Cy 12 in 1', '2 Di 15 in 1']);
  },
};
