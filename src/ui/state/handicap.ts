// The player's handicap, from their kept holes and whichever verdicts are known.
import { lessonOf, type Fault, type Lesson } from '../../caddie/habits.js';
import { HANDICAP_HOLES, handicapOf, LEAST_HOLES } from '../../caddie/handicap.js';
import { sum } from '../../caddie/sight.js';
import type { Verdict } from '../../caddie/verdict.js';
import { holeResult } from '../../play/game/reports.js';
import { counts, type FinishedFact } from '../../play/journal/facts.js';
import { firstSights } from '../../play/journal/first-sight.js';
import type { View } from './view.js';

/** How many handicaps the trend shows. Each hole that is not yet judged takes the caddie seconds. */
export const TREND_LENGTH = 10;

export interface CountedHole {
  fact: FinishedFact;
  replay: string;
  verdict?: Verdict;
}

/** The holes behind the latest so many handicaps, the latest first. */
export function countedHoles(view: View, handicaps = 1): CountedHole[] {
  const facts = view.allows('review') ? firstSights(view.journal) : [];
  return facts
    .filter((fact) => counts(fact) && !fact.ending.undos && !fact.ending.hints)
    .slice(0, HANDICAP_HOLES + handicaps - 1)
    .map((fact) => {
      const { replay } = holeResult(fact, view.daily);
      return { fact, replay, verdict: view.verdictOn(replay) };
    });
}

/** Undefined until every one of the holes is judged. */
function lossesIn(holes: CountedHole[]): number[] | undefined {
  const losses = holes.flatMap(({ verdict }) => verdict?.lost ?? []);
  return losses.length === holes.length ? losses : undefined;
}

/** As it stood `age` holes ago. Null with too few holes, and undefined until they are judged. */
export function handicapAt(holes: CountedHole[], age = 0): number | null | undefined {
  if (holes.length - age < LEAST_HOLES) return null;
  const losses = lossesIn(holes.slice(age, age + HANDICAP_HOLES));
  return losses && handicapOf(losses);
}

/** The holes that tell how the result on the table moved the handicap: none, if it cannot have. */
export function holesBehindResult(view: View): CountedHole[] {
  const result = view.table?.result;
  const holes = result?.attempt === 1 ? countedHoles(view, 2) : [];
  return holes.length >= LEAST_HOLES && holes[0].replay === result?.replay ? holes : [];
}

export type OwnFault = Fault & { fact: FinishedFact };

/** The costliest habit over the handicap's holes, and all the strokes that they gave away. */
export function habitIn(holes: CountedHole[]): [Lesson<OwnFault>, lost: number] | undefined {
  const latest = holes.slice(0, HANDICAP_HOLES);
  const losses = lossesIn(latest);
  const lesson = lessonOf(
    latest.flatMap(
      ({ fact, verdict }) => verdict?.faults.map((fault) => ({ ...fault, fact })) ?? [],
    ),
  );
  return losses && lesson && [lesson, sum(losses)];
}
