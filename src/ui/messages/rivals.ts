import type { Snapshot } from '../../play/game/snapshot.js';
import type { Challenge } from '../../play/links/challenge.js';
import { leaderOf, leadOver, totalOf, type Standing } from '../state/standings.js';
import type { Words } from './words.js';

/** A name as it goes into a sentence, where it must not turn the words round it. */
export function rivalName(words: Words, rival: Challenge, rivals: Challenge[]): string {
  const { say, number } = words;
  const namesakes = rivals.filter(({ name }) => name === rival.name);
  const count =
    namesakes.length > 1
      ? ` ${number(namesakes.findIndex(({ stamp }) => stamp === rival.stamp) + 1)}`
      : '';
  const name = (rival.name ?? say('friend')) + count;
  const isPlain = say('direction') === 'ltr' && /^[ -\u052f]*$/.test(name);
  return isPlain ? name : `\u2068${name}\u2069`;
}

const withHelp = ({ say }: Words, name: string, helped: boolean): string =>
  helped ? say('helpedName', { name }) : name;

export const standingName = (
  words: Words,
  { rival, helped }: Pick<Standing, 'rival' | 'helped'>,
  rivals: Challenge[],
): string => withHelp(words, rival ? rivalName(words, rival, rivals) : words.say('you'), helped);

/** Whom the player is up against, and the score to beat. */
export function describeRival(words: Words, { rivals, state }: Snapshot): string | undefined {
  const leader = leaderOf(rivals);
  if (!leader) return undefined;
  const { holes } = leader;
  const name = withHelp(
    words,
    rivalName(words, leader, rivals),
    holes.some(({ helped }) => helped),
  );
  const scores = { name, n: holes[state.hole - 1].strokes, total: totalOf(holes) };
  const toBeat = words.say(holes.length > 1 ? 'toBeatRound' : 'toBeat', scores);
  return rivals.length > 1
    ? `${toBeat} ${words.say('bestOfRivals', { n: rivals.length })}`
    : toBeat;
}

export interface Ghost {
  way: 'ahead' | 'behind' | 'levelWith';
  text: string;
}

/** How the player stands against the one to beat, at the same flip. */
export function ghostOf(words: Words, table: Snapshot): Ghost | undefined {
  const leader = leaderOf(table.rivals);
  if (!leader) return undefined;
  const lead = leadOver(leader, table);
  const way = lead ? (lead > 0 ? 'ahead' : 'behind') : 'levelWith';
  return {
    way,
    text: words.say(way, { n: Math.abs(lead), name: rivalName(words, leader, table.rivals) }),
  };
}

/** "You beat Sam by 2". */
export function describeOutcome(
  words: Words,
  [you, best]: Standing[],
  rivals: Challenge[],
): string {
  if (!best?.rival) return '';
  const margin = best.strokes - you.strokes;
  const key = margin ? (margin > 0 ? 'youWon' : 'rivalWon') : 'tied';
  return words.say(key, { n: Math.abs(margin), name: rivalName(words, best.rival, rivals) });
}
