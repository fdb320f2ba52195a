import { resultsOf } from '../../play/game/game.js';
import { unpackMoves } from '../../play/journal/packing.js';
import { totalsOf, type HoleResult } from '../../play/game/reports.js';
import type { Snapshot } from '../../play/game/snapshot.js';
import { scoringOf } from '../../play/setup/scorings.js';
import type { View } from '../state/view.js';
import { describeHelp, describeResult } from './narration.js';
import type { Words } from './words.js';

/** Under par, level and over. */
const HOLE_MARKS = ['🟢', '⚪', '🟧'];

const chainMark = ({ length }: string): string =>
  length >= 7 ? '🔥' : length >= 3 ? '🟩' : length >= 1 ? '🟨' : '⬜';

/** One mark for each card that began the waste, by the length of the chain that was played on it. */
const pictureChains = (line: string): string => line.split('f').map(chainMark).join('');

function roundLines(words: Words, results: HoleResult[]): string[] {
  const [{ scoring }] = results;
  const { isStaked, isStrokes } = scoringOf({ scoring });
  const { score, toPar } = totalsOf(results);
  const marks = results.map((hole) =>
    hole.cleared ? '⭐' : HOLE_MARKS[1 + Math.sign(isStaked ? -hole.score : hole.toPar)],
  );
  const total = `${words.scoreName(scoring)}: ${words.score(score, scoring)}`;
  return [marks.join(''), isStrokes ? `${total} (${words.signed(toPar)})` : total];
}

/** What a player sends to a friend: first attempts only, and no card or column named. */
export function shareTextOf(
  { words, daily, journal, nameOf }: View,
  { game, state }: Snapshot,
): string {
  const { say } = words;
  const { holes, rule, series, results } = state;
  const endings = resultsOf(game).map(({ ending }) => ending);
  const name = holes > 1 ? say('round') : nameOf(state);
  const streak = daily.owns(state) && daily.streak(journal).current;
  const lines = [
    `⛳ ${series ? '' : `${say('title')} · `}${name} · ${say(rule)}`,
    ...(holes > 1
      ? roundLines(words, results)
      : [describeResult(words, results[0]), pictureChains(unpackMoves(endings[0].moves))]),
    streak && `${say('streak')} ${words.number(streak)}`,
    describeHelp(words, endings),
  ];
  return lines.filter((line) => line).join('\n');
}
