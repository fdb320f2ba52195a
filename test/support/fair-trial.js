// The trial of `judgePlayer`: who plays, and how their holes are dealt, judged and counted.
import {
  anyCard,
  caddie,
  longest,
  misjudging,
  replaysOf,
  solver,
  solverFor,
  sometimesRight,
} from './players.js';

export const HONEST = {
  'Any card that fits': anyCard,
  'Longest chain': longest,
  "The caddie's move 6 times in 10": sometimesRight(0.6, anyCard),
  "The caddie's move 8 times in 10": sometimesRight(0.8, anyCard),
  'Misjudges by up to half a stroke': misjudging(0.5),
};

export const CHEATS = {
  "The solver's line": { player: solver, flag: 'knew-the-stock' },
  "The solver's line for 30 moves": {
    player: solverFor(30, longest),
    flag: 'knew-the-stock',
    isPartial: true,
  },
  "The caddie's line": { player: caddie, flag: 'followed-the-caddie' },
};

const PLAYERS = [
  ...Object.entries(HONEST),
  ...Object.entries(CHEATS).map(([name, { player }]) => [name, player]),
];

/** Each player's finding, by name, for one day of a club's daily under a rule. */
export function playDay(engine, date, rule) {
  const deal = engine.dailyDeal(date, { series: `Trial under ${rule}`, rule });
  const players = PLAYERS.map(([, player]) => player);
  const replays = replaysOf(engine, deal, rule, players);
  const findings = [...engine.examineHoles(replays)];
  return Object.fromEntries(
    PLAYERS.map(([name], at) => [name, findings.find(({ replay }) => replay === replays[at])]),
  );
}
