// Checks what the caddie says as a player would: by reading the sentence, playing the numbered
// cards and counting. It uses the engine's moves, and none of the caddie's own counting.
import { weighMoves } from '../../src/caddie/advice.ts';
import { gradeOf, judgeHole } from '../../src/caddie/analysis.ts';
import { explain } from '../../src/caddie/explain.ts';
import { lineOf, planFor } from '../../src/caddie/lines.ts';
import { sightOf } from '../../src/caddie/sight.ts';
import { DECK, rankOf } from '../../src/engine/cards.ts';
import { nextRandom } from '../../src/engine/deal.ts';
import { advance, isOver, legalMoves, playableColumns } from '../../src/engine/position.ts';
import { ranksOn } from '../../src/engine/rules.ts';
import { finish } from '../../src/solver/task.ts';
import { describeExplanation } from '../../src/ui/messages/explanation.ts';
import { Words } from '../../src/ui/messages/words.ts';
import { playedUntil } from './caddie.js';

const words = new Words('en');
const cardNamed = (name) => DECK.find((card) => words.card(card) === name);
const ofRank = (name) => (card) => words.rank(rankOf(card)) === name;

const tableOf = ({ columns }) => columns.flat();
const hiddenIn = ({ deal, stockLeft }) => deal.stock.slice(17 - stockLeft);
const leadsTo = ({ rule }, host, card) => ranksOn(rule, rankOf(host)).includes(rankOf(card));

const longestFrom = (position) =>
  playableColumns(position)
    .map((take) => [take, ...longestFrom(advance(position, take))])
    .reduce((longest, chain) => (chain.length > longest.length ? chain : longest), []);

const lengthOn = (position, card) => longestFrom({ ...position, pile: [card] }).length;

/** The caddie takes a card that the other chain leaves, and the cards that then lead to it pass a check. */
const strands = (name, { now, mine, theirs }, check) => [
  !tableOf(mine).includes(cardNamed(name)),
  tableOf(theirs).includes(cardNamed(name)),
  check(
    [...tableOf(theirs), ...hiddenIn(now)].filter((host) => leadsTo(now, host, cardNamed(name))),
  ),
];

/** For each sentence, what must hold: of the table `now`, and after `mine` and `theirs`. */
export const CLAIMS = {
  'only-move': [
    /^(There is no other move|Nothing fits, so flip)\.$/,
    (_, { now }) => [legalMoves(now).length === 1],
  ],
  clears: [
    /^Clears the table(?: with a chain of (\d+))?\.$/,
    ([n = 1], { now, mine }) => [!mine.cardsLeft, now.cardsLeft === +n],
  ],
  wasted: [
    /^Flipping first buries the (.+) unused\.$/,
    ([card], { now, theirs }) => [now.pile.at(-1) === cardNamed(card), theirs === now],
  ],
  longer: [
    /^The dark chain takes only (\d+)\.$/,
    ([n], { now, mine, theirs }) => [
      now.cardsLeft - theirs.cardsLeft === +n,
      mine.cardsLeft < theirs.cardsLeft,
    ],
  ],
  bridge: [
    /^Keep the (.+) to reach the (\w+?)(?:s \((\d)\sleft\))?\.$/,
    ([name, rank, n = 1], { now, mine, theirs }) => [
      tableOf(mine).includes(cardNamed(name)),
      !tableOf(theirs).includes(cardNamed(name)),
      leadsTo(now, cardNamed(name), DECK.find(ofRank(rank))),
      ...[mine, theirs].map((end) => tableOf(end).filter(ofRank(rank)).length === +n),
    ],
  ],
  stranded: [
    /^Get the (.+) out: later only (\d) cards? leads? to it\.$/,
    ([name, n], facts) => strands(name, facts, (hosts) => hosts.length === +n),
  ],
  'last-chance': [
    /^Get the (.+) out: later nothing leads to it\.$/,
    ([name], facts) => strands(name, facts, (hosts) => !hosts.length),
  ],
  'one-way': [
    /^Get the (.+) out: only a (\w+) leads to it\.$/,
    ([name, rank], facts) =>
      strands(name, facts, () =>
        DECK.every((host) => leadsTo(facts.now, host, cardNamed(name)) === ofRank(rank)(host)),
      ),
  ],
  'follow-up': [
    /^A flipped (\w+) then takes (\d+) cards?, not (\d+)\.$/,
    ([rank, n, other], { now, mine, theirs }) => {
      const flipped = hiddenIn(now).find(ofRank(rank));
      const total = (end) => hiddenIn(now).reduce((sum, card) => sum + lengthOn(end, card), 0);
      const outs = (end) => hiddenIn(now).filter((card) => lengthOn(end, card)).length;
      return [
        lengthOn(mine, flipped) === +n,
        lengthOn(theirs, flipped) === +other,
        +n > +other,
        total(mine) > total(theirs) || outs(mine) > outs(theirs),
      ];
    },
  ],
  'two-flips': [
    /^Flips of (\w+), then (\w+), take (\d+) in all, not (\d+)\.$/,
    ([rank, second, n, other], { now, mine, theirs }) => {
      const first = hiddenIn(now).find(ofRank(rank));
      const next = hiddenIn(now)
        .filter((card) => card !== first)
        .find(ofRank(second));
      const most = (at) =>
        Math.max(
          lengthOn(at, next),
          ...playableColumns(at).map((take) => 1 + most(advance(at, take))),
        );
      return [
        most({ ...mine, pile: [first] }) === +n,
        most({ ...theirs, pile: [first] }) === +other,
        +n > +other,
      ];
    },
  ],
  taller: [
    /^That digs into a column of (\d) cards, not of (\d)\.$/,
    ([n, other], { now, mine, theirs }) => {
      const digs = (one, rest, height) =>
        now.columns.some(
          ({ length }, at) =>
            length === +height && one.columns[at].length < rest.columns[at].length,
        );
      return [digs(mine, theirs, n), digs(theirs, mine, other), +n > +other];
    },
  ],
  variety: [
    /^That leaves (\d) different ranks to take, not (\d)\.$/,
    ([n, other], { mine, theirs }) => {
      const ranks = ({ columns }) =>
        new Set(columns.flatMap((cards) => cards.at(-1)?.[0] ?? [])).size;
      return [ranks(mine) === +n, ranks(theirs) === +other, +n > +other];
    },
  ],
  tie: [/^The dark chain is just as good\.$/, (_, { partingCost }) => [partingCost === 0]],
  'tie-flip': [
    /^Flipping at once is just as good\.$/,
    (_, { partingCost, now, theirs }) => [partingCost === 0, theirs === now],
  ],
  close: [/^It is a close calculation/, (_, { partingCost }) => [partingCost > 0]],
};

function play(position, line) {
  return line.reduce((before, take) => {
    if (!legalMoves(before).includes(take)) throw new Error(`${line.join('')} cannot be played.`);
    return advance(before, take);
  }, position);
}

/** What is false in the caddie's words on a position, if anything. */
function recount(now, explanation, weigh) {
  const { line, other, reason } = explanation;
  const text = describeExplanation(words, now, explanation);
  const [, taken, flips, why] = /^(?:Take (\d+) cards?(, then flip)?\. |Flip now\. )?(.*)$/.exec(
    text,
  );
  const [pattern, check] = CLAIMS[reason.kind];
  const choicesAfter = (steps) => finish(weigh(sightOf(play(now, line.slice(0, steps))))).choices;
  const parting =
    other && [...line, 'flip'].findIndex((move, at) => move !== (other[at] ?? 'flip'));
  const partingCost =
    other && choicesAfter(parting).find(({ move }) => move === (other[parting] ?? 'flip')).givesUp;
  const facts = { now, mine: play(now, line), theirs: other && play(now, other), partingCost };
  const isKept = [...line, 'flip'].every(
    (move, at) => (choicesAfter(at)[0]?.move ?? 'flip') === move,
  );
  const truths = [
    isKept,
    why === text || +(taken ?? 0) === line.length,
    !taken || !!flips === now.stockLeft > 0,
    partingCost !== 0 || ['tie', 'tie-flip', 'clears'].includes(reason.kind),
    ...(pattern.test(why) ? check(pattern.exec(why).slice(1), facts) : [false]),
  ];
  return truths.every(Boolean)
    ? []
    : [`Deal ${now.deal.number}, ${now.rule}, ${now.pile}: ${text} ${truths}`];
}

/** One takes any card that fits, one the longest chain, and one now and then flips past a card. */
const PLAYERS = [
  (position, dice) => playableColumns(position)[dice % playableColumns(position).length],
  (position) => longestFrom(position)[0],
  (position, dice) => (dice % 6 ? playableColumns(position)[0] : legalMoves(position).at(-1)),
];

function playOut(number, flipsLeft) {
  const [positions, moves] = [[playedUntil(number, flipsLeft).position], []];
  for (let dice = number; !isOver(positions.at(-1));) {
    dice = nextRandom(dice);
    moves.push(PLAYERS[number % PLAYERS.length](positions.at(-1), dice >> 16) ?? 'flip');
    positions.push(advance(positions.at(-1), moves.at(-1)));
  }
  return { positions, moves };
}

/** Plays deals from `flipsLeft` on, asks the caddie before each move, and then reviews each. */
export function recountDeals(numbers, flipsLeft) {
  const found = { falsehoods: [], kinds: [], mistakes: [] };
  for (const number of numbers) {
    const known = new Map();
    function* weigh(sight) {
      const key = JSON.stringify(sight);
      return known.set(key, known.get(key) ?? (yield* weighMoves(sight))).get(key);
    }
    const { positions, moves } = playOut(number, flipsLeft);
    finish(judgeHole(positions, moves, undefined, weigh)).moves.forEach(
      ({ advice, plan, cost }, index) => {
        const sight = sightOf(positions[index]);
        const asked = explain(sight, finish(planFor(sight, advice, weigh)));
        const reviewed = plan && explain(sight, plan, lineOf(moves.slice(index)));
        for (const explanation of reviewed ? [asked, reviewed] : [asked]) {
          found.falsehoods.push(...recount(positions[index], explanation, weigh));
          found.kinds.push(explanation.reason.kind);
        }
        if (['mistake', 'blunder'].includes(gradeOf(cost)))
          found.mistakes.push(reviewed.reason.kind);
      },
    );
  }
  const concrete = found.mistakes.filter((kind) => kind !== 'close').length;
  return { ...found, shareConcrete: concrete / found.mistakes.length };
}
