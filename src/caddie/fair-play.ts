// Whether a player's holes show help. docs/reference/solver.md explains the test and its trial.
import { LEAST_HOLES } from '../shared/fair-play.js';
import { refuse } from '../engine/errors.js';
import { verifyReplay } from '../engine/replay.js';
import { examineHoles, type Finding } from './findings.js';
import { CADDIE_VERSION } from './version.js';

export type Flag = 'knew-the-stock' | 'followed-the-caddie';

export interface Evidence {
  /** The holes that show the help. */
  replays: string[];
  /** They lie among this many holes in a row. */
  among: number;
}

export interface Judgement {
  /** How many holes were judged. A second play of the same cards is left out. */
  holes: number;
  flag: Flag | null;
  /** Present with a flag. */
  evidence?: Evidence;
}

/** Something that help leaves in a hole far more often than honest play does. */
interface Sign {
  flag: Flag;
  isIn: (finding: Finding) => boolean;
  /** The share of a very strong honest player's holes that show it. */
  honestShare: number;
}

const SIGNS: Sign[] = [
  { flag: 'followed-the-caddie', honestShare: 0.17, isIn: ({ departures }) => !departures },
  { flag: 'followed-the-caddie', honestShare: 0.4, isIn: ({ lost }) => !lost },
  {
    flag: 'knew-the-stock',
    honestShare: 0.17,
    isIn: ({ strokes, best, departures }) => strokes === best && departures >= 2,
  },
  {
    flag: 'knew-the-stock',
    honestShare: 0.015,
    // Moves that look bad and turn out well add both to the strokes lost and to the good luck.
    isIn: ({ strokes, best, lost, luck }) => strokes <= best + 1 && lost - luck >= 6.5,
  },
];

/** A run of holes is flagged if honest play would give it less often than this. */
const MOST_CHANCE = 1 / 5000;

/** At least the chance of `count` signs or more in `holes` honest holes (the Chernoff bound). */
function chanceOf(count: number, holes: number, honestShare: number): number {
  const share = count / holes;
  if (share <= honestShare) return 1;
  return (honestShare / share) ** count * ((1 - honestShare) / (1 - share)) ** (holes - count);
}

/** Tries every run of holes, so that a week of help is not lost in a month of honest play. */
function unlikeliestRun(findings: Finding[], sign: Sign): { chance: number; evidence: Evidence } {
  const places = findings.flatMap((finding, place) => (sign.isIn(finding) ? place : []));
  let run = { chance: 1, from: 0, to: 0, among: 0 };
  for (let from = 0; from < places.length; from++) {
    for (let to = from + 1; to <= places.length; to++) {
      const among = Math.max(places[to - 1] - places[from] + 1, LEAST_HOLES);
      const chance = chanceOf(to - from, among, sign.honestShare);
      if (chance <= run.chance) run = { chance, from, to, among };
    }
  }
  const replays = places.slice(run.from, run.to).map((place) => findings[place].replay);
  return { chance: run.chance, evidence: { replays, among: run.among } };
}

/** A finding for the first play of each deal, since whoever plays it again has seen its stock. */
function findingsOf(holes: readonly (string | Finding)[]): Finding[] {
  const firsts = new Map<number, string>();
  const known = new Map<string, Finding>();
  for (const hole of holes) {
    const isFinding = typeof hole === 'object' && hole !== null;
    const replay = isFinding ? hole.replay : hole;
    const { deal } = verifyReplay(replay);
    if (!firsts.has(deal)) firsts.set(deal, replay);
    if (isFinding && hole.version === CADDIE_VERSION) known.set(replay, hole);
  }
  const replays = [...firsts.values()];
  for (const finding of examineHoles(replays.filter((replay) => !known.has(replay)))) {
    known.set(finding.replay, finding);
  }
  return replays.map((replay) => known.get(replay)!);
}

/**
 * Judges one player's finished holes, oldest first. Each is a replay, or the finding that
 * `examineHoles` gave for it, which saves the work.
 */
export function judgePlayer(replays: readonly (string | Finding)[]): Judgement {
  if (!Array.isArray(replays)) refuse('replays', replays, 'an array');
  const findings = findingsOf(replays);
  const holes = findings.length;
  const [{ flag, chance, evidence }] = SIGNS.map((sign) => ({
    flag: sign.flag,
    ...unlikeliestRun(findings, sign),
  })).sort((a, b) => a.chance - b.chance);
  const isFlagged = holes >= LEAST_HOLES && chance < MOST_CHANCE;
  return isFlagged ? { holes, flag, evidence } : { holes, flag: null };
}
