// Random stories of two readers, a guest, three devices and a shared browser, and what must be true at
// their end. One set of tests tells them to the sync logic in Node, and another to the real elements.
//
// A `world` has browser(), profileOf(user), eraOf(user), seedsOf(user), erase(user) and pass(ms).
// A browser has signIn(user), setLine(name), clear() and open(), which gives a page.
// A page has profile, seeds, question, press(answer), finish(seed), reset(), focus() and close().
import assert from 'node:assert/strict';
import fc from 'fast-check';

const READERS = ['ann', 'bob'];
const OWNERS = ['ann', 'ann', 'bob', undefined];
const MINUTE = 60_000;

const often = (weights) =>
  fc.constantFrom(...Object.entries(weights).flatMap(([name, n]) => Array(n).fill(name)));

const visit = fc.record({
  device: fc.constantFrom(0, 1, 2, 3, 3, 3),
  person: often({ ann: 2, bob: 2, guest: 1 }),
  isSignedIn: fc.constantFrom(true, true, true, false),
  line: often({ good: 3, down: 2, answersLost: 1, held: 2 }),
  acts: fc.array(
    often({ play: 9, good: 2, down: 2, answersLost: 2, clear: 1, reset: 1, eraser: 1 }),
    { minLength: 1, maxLength: 5 },
  ),
  isLeftOpen: fc.boolean(),
});

export const storiesOf = (count, visits) =>
  fc.sample(fc.array(visit, { minLength: visits, maxLength: visits }), {
    seed: 617,
    numRuns: count,
  });

class Story {
  /** `{seed, owner, device}` for each hole that should last. `declined` marks one in a guest's records. */
  holes = [];
  seeds = 0;

  constructor(world, devices) {
    Object.assign(this, { world, devices });
  }

  async visit({ device: index, line, acts, isLeftOpen, ...who }) {
    const device = this.devices[index];
    const person = OWNERS[index] ?? who.person;
    await device.page?.close();
    Object.assign(device, { person, user: who.isSignedIn && person !== 'guest' ? person : '' });
    await device.browser.signIn(device.user);
    await device.browser.setLine((device.line = line));
    device.page = await device.browser.open();
    if (line === 'held') {
      // The first answer comes only after a hole has been played on a guess.
      await this.play(device, device.user);
      await device.browser.setLine((device.line = 'good'));
    }
    for (const act of acts) {
      await this.answer(device);
      await this.world.pass(MINUTE);
      await this.answer(device);
      if (this[act]) await this[act](device);
      else await device.browser.setLine((device.line = act)).then(() => device.page.focus());
    }
    await this.answer(device);
    if (!isLeftOpen) device.page = void (await device.page.close());
  }

  guestHoles(device) {
    return this.holes.filter((hole) => hole.device === device && hole.declined);
  }

  /** Everybody answers truthfully. */
  async answer(device) {
    const { page, person } = device;
    const question = await page.question;
    if (!question) return;
    if (question === 'whoIsPlaying') {
      const isSame = (await page.profile) === (await this.world.profileOf(person));
      await page.press(isSame ? 'itIsMe' : 'playAsGuest');
    } else if (question.startsWith('guest')) {
      const offered = this.guestHoles(device).filter(({ declined }) => !declined.has(person));
      const isOwn = offered.some(({ owner }) => owner === person);
      assert.ok(offered.length, 'play was offered that is no guest’s, or that was declined');
      await page.press(isOwn ? 'addIt' : 'leaveIt');
      for (const hole of offered) hole.declined = isOwn ? undefined : hole.declined.add(person);
    } else await page.press(question === 'notErased' ? 'close' : 'continue');
    await this.answer(device);
  }

  async play(device, account) {
    const { page, person } = device;
    if (account === undefined) {
      const profile = await page.profile;
      assert.ok(!profile || profile === (await this.world.profileOf(person)), 'another’s records');
      account = profile;
    }
    // An offer is of all or nothing, so there is no true answer to one that mixes two people's play.
    const mixes = ({ owner, declined }) =>
      owner !== person && (owner !== 'guest' || (person !== 'guest' && !declined.has(person)));
    if (!account && this.guestHoles(device).some(mixes)) return;
    const seed = `${++this.seeds}`;
    await page.finish(seed);
    this.holes.push({ seed, owner: person, device, declined: account ? undefined : new Set() });
  }

  async clear(device) {
    const sent = (await Promise.all(READERS.map((user) => this.world.seedsOf(user)))).flat();
    this.holes = this.holes.filter((hole) => hole.device !== device || sent.includes(hole.seed));
    await device.browser.clear();
  }

  async reset({ page, person, user, line }) {
    if (!(await page.profile)) return;
    const era = await this.world.eraOf(person);
    await page.reset();
    const isErased = (await this.world.eraOf(person)) > era;
    if (line !== 'answersLost') assert.equal(isErased, line === 'good' && !!user);
    if (isErased) this.forget(person);
  }

  async eraser({ person }) {
    if (person === 'guest') return;
    await this.world.erase(person);
    this.forget(person);
  }

  forget(user) {
    this.holes = this.holes.filter(({ owner, declined }) => owner !== user || declined);
  }

  /** Each reader comes back to each of their browsers, and `check` sees the page. */
  async comeBack(check) {
    for (const [index, device] of this.devices.entries()) {
      for (const person of OWNERS[index] ? [OWNERS[index]] : READERS) {
        await this.visit({
          device: index,
          person,
          isSignedIn: true,
          line: 'good',
          acts: [],
          isLeftOpen: true,
        });
        await check?.(device.page, person);
      }
    }
  }

  seedsOf(person) {
    return this.holes.flatMap(({ seed, owner }) => (owner === person ? seed : [])).sort();
  }
}

/** Resolves to how many holes were played, and how many are in an account at the end. */
export async function tell(world, visits) {
  const devices = [];
  while (devices.length < OWNERS.length) devices.push({ browser: await world.browser() });
  const story = new Story(world, devices);
  for (const each of visits) await story.visit(each);
  await story.comeBack();
  for (const user of READERS)
    assert.deepEqual(await world.seedsOf(user), story.seedsOf(user), user);
  await story.comeBack(async (page, user) =>
    assert.deepEqual(await page.seeds, story.seedsOf(user)),
  );
  await story.visit({ device: 3, person: 'guest', line: 'good', acts: [], isLeftOpen: true });
  assert.deepEqual(await devices[3].page.seeds, story.seedsOf('guest'));
  for (const { page } of devices) await page.close();
  return { played: story.seeds, kept: READERS.flatMap((user) => story.seedsOf(user)).length };
}
