import type { Snapshot } from '../../play/game/snapshot.js';
import { strokesIn, type Challenge } from '../../play/links/challenge.js';
import { leaderOf, leadOver, type Standing } from '../state/standings.js';
import type { Words } from './words.js';

/** Where a line must hold a score too. */
const SHORT_NAME = 12;

/** A name as it goes into a sentence, where it must not turn the words round it. */
export function rivalName(
  words: Words,
  rival: Challenge,
  rivals: Challenge[],
  longest = Infinity,
): string {
  const { say, number } = words;
  const letters = [...(rival.name ?? say('friend'))];
  // The player is the first "You".
  const others = [{ name: say('you'), stamp: -1 }, ...rivals];
  const namesakes = others.filter(({ name }) => name === rival.name);
  const count = namesakes.findIndex(({ stamp }) => stamp === rival.stamp) + 1;
  const cut = letters.length > longest ? [...letters.slice(0, longest - 1), '…'] : letters;
  const name = cut.join('') + (count > 1 ? ` (${number(count)})` : '');
  const isPlain = say('direction') === 'ltr' && /^[ -\u052f…]*$/.test(name);
  return isPlain ? name : `\u2068${name}\u2069`;
}

const withHelp = ({ say }: Words, name: string, helped: boolean): string =>
  helped ? say('helpedName', { name }) : name;

export const standingName = (
  words: Words,
  { rival, helped }: Pick<Standing, 'rival' | 'helped'>,
  rivals: Challenge[],
  longest?: number,
): string =>
  withHelp(words, rival ? rivalName(words, rival, rivals, longest) : words.say('you'), helped);

/** "Sam scored 4. Fewer strokes wins." */
export function describeToBeat(
  words: Words,
  rival: Challenge,
  { rivals, state }: Snapshot,
): string {
  const { holes } = rival;
  const name = rivalName(words, rival, rivals, SHORT_NAME);
  const scores = { name, n: holes[state.hole - 1].strokes, total: strokesIn(rival) };
  return words.say(holes.length > 1 ? 'toBeatRound' : 'toBeat', scores);
}

/** Whom the player is up against, and the score to beat. */
export function describeRival(words: Words, table: Snapshot): string | undefined {
  const { length: n } = table.rivals;
  const leader = leaderOf(table.rivals);
  const others = n > 1 ? ` ${words.say('bestOfRivals', { n })}` : '';
  return leader && describeToBeat(words, leader, table) + others;
}

/** The same in one line, with the score first: of a round, its total. */
export function describeRivalBriefly(words: Words, { rivals }: Snapshot): string | undefined {
  const leader = leaderOf(rivals);
  return (
    leader &&
    words.say('toBeatShort', {
      n: strokesIn(leader),
      name: rivalName(words, leader, rivals),
    })
  );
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
    text: words.say(way, {
      n: Math.abs(lead),
      name: rivalName(words, leader, table.rivals, SHORT_NAME),
    }),
  };
}

/** "You beat Sam by 2". */
export function describeOutcome(
  words: Words,
  [you, best]: Standing[],
  rivals: Challenge[],
  longest?: number,
): string {
  if (!best?.rival) return '';
  const margin = best.strokes - you.strokes;
  const key = margin ? (margin > 0 ? 'youWon' : 'rivalWon') : 'tied';
  return words.say(key, {
    n: Math.abs(margin),
    name: rivalName(words, best.rival, rivals, longest),
  });
}
