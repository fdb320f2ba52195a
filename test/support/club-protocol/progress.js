import assert from 'node:assert/strict';
import { expectAnswer, expectRefusal } from './club.js';
import { NOW, TODAY } from './holes.js';

const ODD_TEXT = 'He said "\\n" \\ <b>é😀</b> %s \0 \n';

export const PROGRESS_CASES = {
  async 'Progress is each reader’s own, and comes back as it was sent'(club) {
    const [ann, bob, cy] = [await club.account('Ann'), await club.account('Bob'), club.guest('Cy')];
    const { profile } = ann;
    await expectRefusal(cy.load(), 401, 'sign-in');
    await expectAnswer(ann.load(), {
      ...{ status: 200, profile, era: 0, erasedAt: null, now: Date.parse(NOW) },
      ...{ after: 0, entries: [], cursor: 0, more: false, count: 0, bytes: 0 },
    });
    const size = { count: 1, bytes: Buffer.byteLength(ODD_TEXT) };
    const { id, number } = await expectAnswer(ann.save({ data: ODD_TEXT }), size);
    await expectRefusal(bob.save({ profile, data: 'not his' }), 403, 'profile');
    await expectRefusal(cy.save({ profile, data: 'nor hers' }), 401, 'sign-in');
    await expectAnswer(bob.save({ data: 'his', replaces: [id] }), { status: 200 });
    await expectAnswer(ann.load(), { ...size, entries: [{ number, id, data: ODD_TEXT }] });
    const asAnn = { profile, era: 0, after: number };
    await expectAnswer(bob.load(asAnn), { after: 0, entries: [{ data: 'his' }] });
  },

  async 'A bad save is refused'(club) {
    const ann = await club.account('Ann');
    const tooMany = Array(501).fill('0');
    for (const fields of [{ data: 7 }, { data: '' }, { era: 'new' }, { replaces: tooMany }]) {
      await expectRefusal(ann.save({ data: 'text', ...fields }), 400, 'malformed');
    }
    await expectRefusal(ann.save({ data: 'text' }, { padTo: 2_000_001 }), 413, 'too-large');
    await expectRefusal(ann.load({ after: 'all' }), 400, 'malformed');
    assert.deepEqual(await ann.texts(), []);
  },

  async 'A device reads only what it has not seen'(club) {
    const ann = await club.account('Ann');
    const since = (after) => ann.load({ profile: ann.profile, era: 0, after });
    const first = await ann.save({ data: 'phone 1' });
    assert.equal(first.cursor, first.number);
    const idle = await expectAnswer(since(first.cursor), { entries: [], cursor: first.cursor });
    assert.ok(JSON.stringify(idle).length < 300);

    await expectAnswer(ann.save({ data: 'laptop' }), { cursor: 0 });
    const second = await ann.save({ data: 'phone 2', after: first.cursor });
    assert.equal(second.cursor, first.cursor);
    const entries = [{ data: 'laptop' }, { data: 'phone 2' }];
    await expectAnswer(since(first.cursor), { entries, cursor: second.number });
    await expectAnswer(since(second.number + 1), { after: 0, cursor: second.number, count: 3 });
  },

  async 'A save replaces only the texts that it names, and can be sent twice'(club) {
    const ann = await club.account('Ann');
    const first = await ann.save({ data: 'one move' });
    await ann.save({ data: 'unseen' });
    const save = { data: 'two moves', replaces: [first.id, 'unknown'] };
    const { id } = await ann.save(save);
    await expectAnswer(ann.save(save), { id, count: 2, bytes: 15 });
    await ann.save({ data: 'two moves', replaces: [id] });
    assert.deepEqual(await ann.texts(), ['unseen', 'two moves']);
  },

  async 'Saves that race are all kept'(club) {
    const ann = await club.account('Ann');
    const texts = ['a', 'b', 'c', 'd', 'e'];
    await Promise.all(texts.map((data) => expectAnswer(ann.save({ data }), { status: 200 })));
    assert.deepEqual((await ann.texts()).sort(), texts);
  },

  async 'A long log comes in pages, and has a limit'(club) {
    const ann = await club.account('Ann');
    const texts = [30_000, 30_001, 30_002, 100_000, 1].map((length) => 'x'.repeat(length));
    for (const data of texts) await ann.save({ data });
    await expectAnswer(ann.load(), { more: true, entries: [{}, {}], count: 5 });
    assert.deepEqual(await ann.texts(), texts);

    const ids = [];
    for (const letter of 'abcd') ids.push((await ann.save({ data: letter.repeat(1_900_000) })).id);
    const data = 'e'.repeat(300_000);
    await expectRefusal(ann.save({ data }), 413, 'too-large');
    await expectAnswer(ann.save({ data, replaces: ids }), { status: 200, count: 6 });
  },

  async 'An erasure reaches other devices, and none can undo it'(club) {
    const ann = await club.account('Ann');
    const { cursor } = await ann.save({ data: 'old' });
    const erasure = { era: 1, erasedAt: Date.parse(NOW) };
    await expectAnswer(ann.save({ erase: true }), { status: 200, ...erasure });
    await expectRefusal(ann.save({ data: 'old', after: cursor }), 409, 'erased');
    await club.at(`${TODAY}T13:00:00Z`);
    await expectAnswer(ann.save({ data: 'new', era: 1 }), { status: 200, count: 1 });
    await expectRefusal(ann.save({ erase: true }), 409, 'erased');
    const stale = { profile: ann.profile, era: 0, after: cursor };
    await expectAnswer(ann.load(stale), { ...erasure, after: 0, entries: [{ data: 'new' }] });
  },

  async 'So does an erasure by the site'(club, adapter) {
    const ann = await club.account('Ann');
    await ann.enter(15);
    await ann.save({ data: 'old' });
    await adapter.eraseProgress('ann');
    await expectAnswer(ann.load(), { era: 1, erasedAt: Date.parse(NOW), entries: [] });
    await expectRefusal(ann.save({ data: 'old' }), 409, 'erased');
    await expectAnswer(ann.get(), { count: 0, reader: { name: null } });
  },
};
