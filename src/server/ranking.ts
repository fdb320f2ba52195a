// Turns scores into places. Nothing here depends on how many other days there are.
import { DAYS_COUNTED, type Standing } from '../club/protocol.js';
import type { Score } from './score-file.js';
import type { Visitor } from './visitor.js';

/** A day's scores in the order posted, by who made them: an account, or else a guest's name. */
export type Day = Map<string, Score>;

export interface Row extends Pick<Standing, 'place' | 'strokes' | 'days'> {
  /** In a week, the player's latest. */
  score: Score;
  isOwn: boolean;
}

export const isOwn = (score: Score, { profile, player }: Visitor): boolean =>
  score.profile === profile && (!!profile || (!!player && score.player === player));

const compare = (a: Row, b: Row): number => (b.days ?? 0) - (a.days ?? 0) || a.strokes - b.strokes;

function ranked(rows: Row[]): Row[] {
  rows.sort(compare).forEach((row, index) => {
    const above = rows[index - 1];
    row.place = above && !compare(above, row) ? above.place : index + 1;
  });
  return rows;
}

export const rankDay = (day: Day, visitor: Visitor): Row[] =>
  ranked(
    [...day.values()].map((score) => ({
      ...{ place: 0, strokes: score.strokes, score },
      isOwn: isOwn(score, visitor),
    })),
  );

export function rankWeek(days: Day[], visitor: Visitor): Row[] {
  const players = new Map<string, Score[]>();
  let own: string | undefined;
  for (const [who, score] of days.flatMap((day) => [...day])) {
    players.set(who, [...(players.get(who) ?? []), score]);
    if (isOwn(score, visitor)) own = who;
  }
  return ranked(
    [...players].map(([who, scores]) => {
      const best = scores
        .map(({ strokes }) => strokes)
        .sort((a, b) => a - b)
        .slice(0, DAYS_COUNTED);
      const strokes = best.reduce((sum, each) => sum + each);
      const score = scores[scores.length - 1];
      return { place: 0, strokes, days: best.length, score, isOwn: who === own };
    }),
  );
}
