// What a player sends to a friend: first attempts only, and no card or column named.
import { TABLE_CARDS } from '../../engine/deal.js';
import { resultsOf } from '../../play/game/game.js';
import { unpackMoves } from '../../play/journal/packing.js';
import { totalsOf, type HoleResult } from '../../play/game/reports.js';
import type { Snapshot } from '../../play/game/snapshot.js';
import { kindOf } from '../../play/setup/kinds.js';
import { scoringOf } from '../../play/setup/scorings.js';
import type { View } from '../state/view.js';
import { describeHelp, describeResult, joined } from './narration.js';

export const HOLE_MARKS = { cleared: '⭐', under: '🟢', level: '⚪', over: '🟧' };

/** Each with the shortest chain that earns it. */
export const CHAIN_MARKS: [mark: string, least: number][] = [
  ['⬜', 0],
  ['🟨', 1],
  ['🟩', 3],
  ['🔥', 7],
];

/** The parts that both the message and the picture are made from. */
export interface SharedResult {
  /** The site's series, or else the game's own name. */
  title: string;
  game: string;
  headline: string;
  score: string;
  scoreName: string;
  marks: string[];
  longestChain: string;
  notes: string[];
  /** The part of the last hole's cards that was left: 0 for a clear. */
  short: number;
}

const chainMark = ({ length }: string): string =>
  CHAIN_MARKS.filter(([, least]) => length >= least).reverse()[0][0];

function holeMark(hole: HoleResult): string {
  const over = scoringOf(hole).isStaked ? -hole.score : hole.toPar;
  return HOLE_MARKS[hole.cleared ? 'cleared' : over < 0 ? 'under' : over > 0 ? 'over' : 'level'];
}

export function sharedResultOf(
  { words, daily, journal, nameOf }: View,
  { game, state }: Snapshot,
): SharedResult {
  const { say } = words;
  const { holes, rule, series, results } = state;
  const [{ scoring }] = results;
  const { score, toPar } = totalsOf(results);
  const endings = resultsOf(game).map(({ ending }) => ending);
  const isRound = holes > 1;
  const name = isRound ? say('round') : nameOf(state);
  const site = (kindOf(state).isDated ? undefined : daily.name) ?? say('title');
  const roundHeadline = scoringOf({ scoring }).isStrokes ? words.toPar(toPar) : say('roundOver');
  const streak = daily.owns(state) && daily.streak(journal).current;
  return {
    // A series' daily has the series in its name.
    title: series ? name : site,
    game: joined([!series && name, say(rule)], ' · '),
    headline: isRound ? roundHeadline : words.resultName(results[0]),
    score: words.score(score, scoring),
    scoreName: words.scoreName(scoring),
    // For a hole, one for each card that began the waste, by the chain that was played on it.
    marks: isRound
      ? results.map(holeMark)
      : unpackMoves(endings[0].moves).split('f').map(chainMark),
    longestChain: `${say('longestChain')} ${words.number(Math.max(...results.map((hole) => hole.longestChain)))}`,
    notes: [
      streak && `${say('streak')} ${words.number(streak)}`,
      describeHelp(words, endings),
    ].flatMap((note) => note || []),
    short: results[holes - 1].cardsLeft / TABLE_CARDS,
  };
}

export function shareTextOf(view: View, table: Snapshot): string {
  const { words } = view;
  const { holes, results } = table.state;
  const { title, game, score, scoreName, marks, notes } = sharedResultOf(view, table);
  const toPar = scoringOf(results[0]).isStrokes
    ? ` (${words.signed(totalsOf(results).toPar)})`
    : '';
  const lines =
    holes > 1
      ? [marks.join(''), words.labelled(scoreName, score + toPar)]
      : [describeResult(words, results[0]), marks.join('')];
  return [`⛳ ${title} · ${game}`, ...lines, ...notes].join('\n');
}
