// Checks what the caddie says as a player would: by reading each sentence, playing the cards that
// are shown and counting. It uses the engine's moves, and none of the caddie's own counting.
import { weighMoves } from '../../src/caddie/advice.ts';
import { gradeOf, judgeHole } from '../../src/caddie/analysis.ts';
import { lineOf, planFor } from '../../src/caddie/lines.ts';
import { sightOf } from '../../src/caddie/sight.ts';
import { DECK, rankOf } from '../../src/engine/cards.ts';
import { nextRandom } from '../../src/engine/deal.ts';
import { advance, isOver, legalMoves, playableColumns } from '../../src/engine/position.ts';
import { ranksOn } from '../../src/engine/rules.ts';
import { finish } from '../../src/solver/task.ts';
import {
  describeAdvice,
  describeEnding,
  describePoint,
  describeWorth,
} from '../../src/ui/messages/explanation.ts';
import { Words } from '../../src/ui/messages/words.ts';
import { answerTo } from '../../src/ui/state/why.ts';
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

const has = (position, name) => tableOf(position).includes(cardNamed(name));
const takenBy = (now, end) => now.cardsLeft - end.cardsLeft;
const isSame = (some, others) => [...some].sort().join() === [...others].sort().join();
const freeRanks = ({ columns }) => new Set(columns.flatMap((cards) => cards.at(-1)?.[0] ?? []));

const isUnder = ({ columns }, card, other) =>
  columns.some((cards) => cards.includes(card) && cards.indexOf(other) > cards.indexOf(card));

/** Whether all the stock's cards, taken together, start longer chains or more of them. */
function isBetterSetUp({ now, mine, theirs }) {
  const total = (end, measure) =>
    hiddenIn(now).reduce((sum, card) => sum + measure(lengthOn(end, card)), 0);
  const wins = hiddenIn(now).map((card) =>
    Math.sign(lengthOn(mine, card) - lengthOn(theirs, card)),
  );
  return total(mine, Number) > total(theirs, Number) || wins.reduce((a, b) => a + b) > 0;
}

/** The most cards that can be taken on these flips. */
const mostOn = (position, [flip, ...later]) => {
  const onward = (at) =>
    Math.max(
      mostOn(at, later),
      ...playableColumns(at).map((take) => 1 + onward(advance(at, take))),
    );
  return flip ? onward({ ...position, pile: [flip] }) : 0;
};

/** The cards in play that lead to any of some targets. */
const hostsOf = (end, cards, targets) =>
  cards.filter((host) =>
    targets.some((one) => leadsTo(end, host, one) && !isUnder(end, host, one)),
  );

const CARD = '(\\w+ of \\w+)';

/**
 * For each sentence of advice, what must hold of the table `now`, and of those where the caddie's
 * line (`mine`) and the other (`theirs`) stop. Any card that it says to take is checked apart.
 */
const ADVICE = [
  ['Nothing fits, so flip', (_, { now }) => [legalMoves(now).join() === 'flip']],
  [
    `Take the ${CARD} or the ${CARD}: either will do`,
    ([card, other], { asGood }) => [card !== other, asGood.includes(cardNamed(other))],
  ],
  [
    `Take the ${CARD} or flip: either will do`,
    ([card], { asGood }) => [asGood.includes(cardNamed(card)), asGood.includes('flip')],
  ],
  [
    `Flip, and save the ${CARD} for later`,
    ([card], { now, mine, theirs }) => [mine === now, has(now, card), !has(theirs, card)],
  ],
  [`Take the ${CARD}`, () => []],
  [`Take the ${CARD} to clear the table`, (_, { mine }) => [!mine.cardsLeft]],
  [
    `Take the ${CARD}: you can take (\\d+) in a row`,
    ([, n], { now, mine }) => [takenBy(now, mine) === +n, +n > 1],
  ],
  [
    `Take the ${CARD}, and save the ${CARD}`,
    ([, card], { mine, theirs }) => [has(mine, card), !has(theirs, card)],
  ],
  [`Take the ${CARD}: it is hard to reach later`, ([card], { theirs }) => [has(theirs, card)]],
  [
    `Take the ${CARD} to get the ${CARD} out`,
    ([, card], { now, mine, theirs }) => [
      !has(mine, card),
      has(theirs, card),
      playableColumns(now).every((at) => now.columns[at].at(-1) !== cardNamed(card)),
    ],
  ],
  [
    `Take the ${CARD} to dig into a taller column`,
    (_, { now, mine, theirs }) => {
      const heightsDug = (one, other) =>
        now.columns
          .filter((_, at) => one.columns[at].length < other.columns[at].length)
          .map(({ length }) => length);
      return [Math.max(...heightsDug(mine, theirs)) > Math.min(...heightsDug(theirs, mine))];
    },
  ],
  [`Take the ${CARD}: it sets up the next flips`, (_, { now, cost }) => [now.stockLeft, cost]],
  [`Take the ${CARD}: it does best in the long run`, (_, { cost }) => [cost]],
];

const TAKES = 'Takes (\\d+|nothing)(?: cards?)?';
const ON_TOP = `(?:Leaves the ${CARD} on top|${TAKES})`;
const counts = (figures, { now, endings }) =>
  figures.map((n, way) => takenBy(now, endings[way]) === (n === 'nothing' ? 0 : +n));

const isLonger = ([n, ...figures], facts) => [
  ...counts(figures, facts),
  facts.theirs.cardsLeft - facts.mine.cardsLeft === (n === 'a' ? 1 : +n),
  n !== '0',
];

/** The same for the answer to "Why?": its heading, and then how each way ends. */
export const CLAIMS = {
  clears: [
    'The caddie’s way clears the table. Clears the table. Leaves (\\d+) cards?',
    ([n], { mine, theirs }) => [!mine.cardsLeft, theirs.cardsLeft === +n, +n > 0],
  ],
  wasted: [
    `Flipping now passes up (a|\\d+) cards? that you can take. ${TAKES}. Takes (nothing)`,
    isLonger,
  ],
  longer: [
    `The caddie’s chain takes (\\d+) more cards?. ${TAKES}. ${TAKES}`,
    (figures, facts) => {
      const { now, first, isPlayed } = facts;
      const most = 1 + longestFrom(advance(now, first)).length;
      return [...isLonger(figures, facts), isPlayed || most === +figures[2]];
    },
  ],
  bridge: [
    `Save the ${CARD}: later it can (?:lead to the ${CARD}|help you reach the (\\w+)s). Saves the \\1. Uses up the \\1`,
    ([name, target, rank], { now, mine, theirs, lit }) => {
      const isTarget = ofRank(rank ?? target.split(' ')[0]);
      const [card, targets] = [cardNamed(name), tableOf(mine).filter(isTarget)];
      return [
        has(mine, name) && !has(theirs, name),
        !target || (has(mine, target) && has(theirs, target)),
        targets.length > 1 === !target,
        tableOf(theirs).filter(isTarget).length === targets.length,
        targets.some((one) => leadsTo(now, card, one) && !isUnder(mine, card, one)),
        ...[mine, theirs].map((end, way) => {
          const left = tableOf(end).filter(isTarget);
          return isSame(
            new Set(lit[way]),
            new Set([card, ...left, ...hostsOf(end, tableOf(end), left)]),
          );
        }),
      ];
    },
  ],
  stranded: [
    `Few more chances to take the ${CARD} will come, so get it out now. Gets the \\1 out. Leaves it, and (?:only (\\d) cards?|nothing) leads? to it`,
    ([name, n = 0], { now, mine, theirs, lit, point }) => {
      const card = cardNamed(name);
      const leads = (host) => leadsTo(now, host, card) && !isUnder(theirs, host, card);
      const [hosts, hidden] = [tableOf(theirs), hiddenIn(now)].map((cards) => cards.filter(leads));
      return [
        !has(mine, name) && has(theirs, name),
        hosts.length + hidden.length === +n,
        isSame(lit[1], [card, ...hosts]),
        isSame(point.inStock, hidden.map(rankOf)),
      ];
    },
  ],
  setup: [
    `(The caddie sets up (?:a longer chain|longer chains)|Leaving cards now sets up (?:a longer chain|longer chains) later). Suppose you flip any (\\w+)(?:, then any (\\w+))?. ${TAKES} in all. ${TAKES}(?: in all)?`,
    ([heading, rank, second, ...figures], facts) => {
      const { now, mine, theirs, endings } = facts;
      const first = hiddenIn(now).find(ofRank(rank));
      const next = hiddenIn(now).find((card) => card !== first && ofRank(second)(card));
      return [
        first && (next || !second),
        heading.includes('Leaving') === theirs.cardsLeft < mine.cardsLeft,
        ...counts(figures, facts),
        endings[0].cardsLeft < endings[1].cardsLeft,
        // The other way is played as well as it can be.
        ...[mine, theirs].map(
          (end, way) => takenBy(end, endings[way]) === mostOn(end, [first, next]),
        ),
        second || isBetterSetUp(facts),
      ];
    },
  ],
  taller: [
    'Dig into the taller column: even columns are easier to clear. Leaves columns of (\\d) and (\\d). Leaves columns of (\\d) and (\\d)',
    ([a, b, c, d], { endings, lit }) => [
      Math.abs(a - b) < Math.abs(c - d),
      ...[
        [a, b],
        [c, d],
      ].map((heights, way) =>
        isSame(
          endings[way].columns
            .filter(([card]) => lit[way].includes(card))
            .map(({ length }) => length),
          heights.filter(Number),
        ),
      ),
    ],
  ],
  variety: [
    'Leave more different ranks to take, and more flips will fit. Leaves (\\d) different ranks to take. Leaves (\\d)(?: different)? ranks? to take',
    (figures, { now, endings, lit }) => {
      const [fits, otherFits] = endings.map((end) =>
        hiddenIn(now).filter((card) => lengthOn(end, card)),
      );
      return [
        figures[0] > figures[1],
        fits.length > otherFits.length,
        ...figures.map((n, way) => freeRanks(endings[way]).size === +n && lit[way].length === +n),
      ];
    },
  ],
  same: [
    `Either way will do: both take the same cards, in a different order. ${TAKES}. ${TAKES}`,
    (figures, facts) => [
      ...counts(figures, facts),
      isSame(tableOf(facts.mine), tableOf(facts.theirs)),
    ],
  ],
  tie: [
    `Either way will do: the caddie finds them equally good. ${TAKES}. ${TAKES}`,
    (figures, facts) => [...counts(figures, facts), figures[0] === figures[1]],
  ],
  'catches-up': [
    `Either way will do: the shorter chain .+ catches up. ${TAKES}. ${TAKES}`,
    (figures, facts) => [...counts(figures, facts), figures[0] !== figures[1], facts.now.stockLeft],
  ],
  'long-run': [
    `Compare what each way leaves on top: .+ on average. ${ON_TOP}. ${ON_TOP}`,
    ([card, n, otherCard, otherN], facts) => {
      const { endings, lit } = facts;
      const isFree = (way, one) => endings[way].columns.some((cards) => cards.at(-1) === one);
      const counted = counts([n, otherN], facts);
      return [card, otherCard].flatMap((name, way) => [
        name ? isSame(lit[way], [cardNamed(name)]) : counted[way],
        lit[way].every((one) => isFree(way, one) && !isFree(1 - way, one)),
      ]);
    },
  ],
};

/** The same for each sentence of the small print. */
const WORTH = [
  [
    'It need not come next: the cards left can wait for it',
    (_, { mine, theirs }) => [mine.cardsLeft > theirs.cardsLeft],
  ],
  [
    'Used now, they link to less',
    (_, { endings }) => [endings[0].cardsLeft < endings[1].cardsLeft],
  ],
  [
    'The chance of that is (\\d) in (\\d+)',
    ([n, total], { now, endings }) => {
      const flipped = endings[1].pile.find((card) => hiddenIn(now).includes(card));
      const alike = hiddenIn(now).filter((card) => rankOf(card) === rankOf(flipped));
      return [alike.length === +n, now.stockLeft === +total];
    },
  ],
  [
    'On average, the caddie’s next (?:flip takes|(2) flips take) ([\\d.]+) cards, against ([\\d.]+)',
    ([isTwo, ...means], { now, mine, theirs }) => {
      const hidden = hiddenIn(now);
      const flips = hidden.flatMap((first) =>
        isTwo ? hidden.filter((next) => next !== first).map((next) => [first, next]) : [[first]],
      );
      const meanOn = (end) =>
        flips.reduce((sum, cards) => sum + mostOn(end, cards), 0) / flips.length;
      return [
        ...[mine, theirs].map((end, way) => Math.abs(meanOn(end) - means[way]) < 0.051),
        mine.cardsLeft - means[0] < theirs.cardsLeft - means[1],
      ];
    },
  ],
  [
    'Cards that lead there: (\\d) if you save it, (\\d) if not',
    (figures, { now, endings, point }) => [
      figures[0] > figures[1],
      ...endings.map((end, way) => {
        const targets = tableOf(end).filter((card) => rankOf(card) === rankOf(point.targets[0]));
        return hostsOf(end, [...tableOf(end), ...hiddenIn(now)], targets).length === +figures[way];
      }),
    ],
  ],
  [
    'The caddie takes (\\d+) cards? fewer now, but wins back more later, on average',
    ([n], { mine, theirs, cost }) => [mine.cardsLeft - theirs.cardsLeft === +n, cost],
  ],
];

function play(position, line) {
  return line.reduce((before, take) => {
    if (!legalMoves(before).includes(take)) throw new Error(`${line.join('')} cannot be played.`);
    return advance(before, take);
  }, position);
}

function truthsOf(text, claims, facts) {
  const found = claims.map(([pattern, check]) => [RegExp(`^${pattern}\\.$`).exec(text), check]);
  const [match, check] = found.find(([match]) => match) ?? [];
  return match ? check(match.slice(1), facts) : [false];
}

/** Each scene follows from the one before by a legal take, or by a flip of a card in the stock. */
const isPlayable = (now, { scenes, shown }) =>
  scenes.every(({ way, along, position }, at) => {
    if (!along) return position === now;
    const [move, before] = [shown.ways[way].moves[along - 1], scenes[at - 1].position];
    const step = shown.ways[way].steps[along - 1];
    const waste = position.pile.at(-1);
    return move === 'flip'
      ? hiddenIn(now).includes(waste) && !before.pile.includes(waste) && rankOf(waste) === step
      : play(before, [move]).pile.at(-1) === waste && waste === step;
  });

/** What is false in the caddie's words on a position, if anything, and what kind of point it made. */
export function recount(question, weigh) {
  const { position: now, plan, played } = question;
  const advice = describeAdvice(words, now, plan, played);
  const why = legalMoves(now).length > 1 ? answerTo(question) : undefined;
  const lines = why?.shown.ways.map(({ moves }) => lineOf(moves));
  const line = lines?.[0] ?? lineOf(plan.map(({ choices }) => choices[0].move));
  const choicesAfter = (steps) => finish(weigh(sightOf(play(now, line.slice(0, steps))))).choices;
  const facts = {
    now,
    mine: play(now, line),
    theirs: lines && play(now, lines[1]),
    cost: lines && choicesAfter(0).find(({ move }) => move === (lines[1][0] ?? 'flip')).givesUp,
    endings: why?.scenes.filter(({ isEnding }) => isEnding).map(({ position }) => position),
    lit: why?.shown.ways.map(({ lit }) => lit),
    point: why?.shown.point,
    first: lines?.[1][0],
    isPlayed: !!played,
    asGood: choicesAfter(0)
      .filter(({ givesUp }) => !givesUp)
      .map(({ move }) => now.columns[move]?.at(-1) ?? move),
  };
  const kind = facts.point?.kind;
  const endings = why && [0, 1].map((way) => `${describeEnding(words, why.shown, way)}.`);
  const answer = why && [describePoint(words, why.shown), ...endings].join(' ');
  const worth = why ? describeWorth(words, why.shown) : '';
  const truths = [
    [...line, 'flip'].every((move, at) => (choicesAfter(at)[0]?.move ?? 'flip') === move),
    cardNamed(RegExp(`^Take the ${CARD}`).exec(advice)?.[1]) === now.columns[line[0]]?.at(-1) ||
      (!line.length && advice.includes(' or flip')),
    !facts.mine.cardsLeft ||
      advice.includes('either will do') === (played ? facts.cost === 0 : facts.asGood.length > 1),
    ...truthsOf(advice, ADVICE, facts),
    ...(why ? truthsOf(answer, [CLAIMS[kind]], facts) : []),
    ...(worth ? worth.split(/(?<=\.) /) : []).flatMap((text) => truthsOf(text, WORTH, facts)),
    ...(why?.shown.ways ?? []).map(({ stopsEarly }, way) => {
      const end = [facts.mine, facts.theirs][way];
      return stopsEarly === (end !== now && playableColumns(end).length > 0);
    }),
    !why || (isPlayable(now, why) && why.choice.givesUp === facts.cost),
    (facts.cost === 0) === ['tie', 'same', 'catches-up'].includes(kind),
  ];
  const where = `Deal ${now.deal.number}, ${now.rule}, ${now.pile}`;
  const falsehoods = truths.every(Boolean)
    ? []
    : [`${where}: ${advice} ${answer} ${worth} ${truths}`];
  return { advice, answer, worth, kind, falsehoods };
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
        const position = positions[index];
        const asked = { position, plan: finish(planFor(sightOf(position), advice, weigh)) };
        const reviewed = plan && { position, plan, played: lineOf(moves.slice(index)) };
        for (const question of reviewed ? [asked, reviewed] : [asked]) {
          const { falsehoods, kind } = recount(question, weigh);
          found.falsehoods.push(...falsehoods);
          found.kinds.push(kind);
        }
        if (['mistake', 'blunder'].includes(gradeOf(cost))) found.mistakes.push(found.kinds.at(-1));
      },
    );
  }
  const concrete = found.mistakes.filter((kind) => kind !== 'long-run').length;
  return { ...found, shareConcrete: concrete / found.mistakes.length };
}
