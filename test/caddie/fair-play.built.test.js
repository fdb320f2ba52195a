// A small part of the trial in bench/fair-play.js.
import { expect, test } from 'vitest';
import * as engine from '../../dist/engine.js';
import { CHEATS, HONEST, playDay } from '../support/fair-trial.js';
import { anyCard, replaysOf, RULES } from '../support/players.js';

const { analyseReplay, deal, examineHoles, judgePlayer } = engine;

test('five days under all four rules flag each cheat, and no honest player', () => {
  const days = [1, 2, 3, 4, 5].map((day) => playDay(engine, `2027-02-0${day}`, RULES[day % 4]));
  const holesOf = (name) => days.map((day) => day[name]);
  for (const name of Object.keys(HONEST)) {
    expect(judgePlayer(holesOf(name)), name).to.eql({ holes: 5, flag: null });
  }
  for (const [name, { flag, isPartial }] of Object.entries(CHEATS)) {
    if (!isPartial) expect(judgePlayer(holesOf(name)).flag, name).to.equal(flag);
  }
  const findings = holesOf("The solver's line");
  expect(judgePlayer(findings.map(({ replay }) => replay))).to.eql(judgePlayer(findings));
});

test('a replay gets the same figures alone as among forty', () => {
  const played = replaysOf(engine, deal(12), 'wrap', Array(60).fill(anyCard));
  const replays = [...new Set(played)].slice(0, 40);
  const together = [...examineHoles(replays)];
  expect(together.map(({ replay }) => replay)).to.eql(replays);
  expect(together).to.have.length(40);
  for (const finding of together.filter((_, at) => at % 8 === 7)) {
    const { strokes, best, lost, luck } = analyseReplay(finding.replay);
    expect(finding).to.include({ strokes, best, lost, luck });
  }
});
