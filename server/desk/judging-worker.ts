// The worker behind judging.ts.
import { LEAST_HOLES } from '../../src/shared/fair-play.js';
import { CADDIE_VERSION, examineHoles, judgePlayer, verifyReplay } from '../../src/engine.js';
import type { Finding } from '../../src/engine.js';
import type { Contender, Job, Report } from './judging.js';

type Findings = Map<string, Finding>;

const report = (message: Report): void => postMessage(message);

/** The holes that have no finding, a deal at a time, with everybody's earliest first. */
function dealsToExamine(players: Contender[], findings: Findings): Set<string>[] {
  const holes = players.flatMap(({ replays }) => [...replays.entries()]).sort(([a], [b]) => a - b);
  const deals = new Map<number, Set<string>>();
  for (const [, replay] of holes.filter(([, replay]) => !findings.has(replay))) {
    const { deal } = verifyReplay(replay);
    deals.set(deal, (deals.get(deal) ?? new Set<string>()).add(replay));
  }
  return [...deals.values()];
}

/** Judges each player up to their first hole that has no finding, so that no run has a gap in it. */
function reportFlags(players: Contender[], findings: Findings, isFinal: boolean): void {
  const flagged = players.flatMap((player) => {
    const holes = player.replays.map((replay) => findings.get(replay));
    const known = holes.includes(undefined) ? holes.slice(0, holes.indexOf(undefined)) : holes;
    const { flag, evidence } = judgePlayer(known as Finding[]);
    return flag && evidence ? { ...player, ...evidence, flag } : [];
  });
  report({ flagged, isFinal });
}

addEventListener('message', ({ data: job }: MessageEvent<Job>) => {
  const players = job.players.filter(({ replays }) => replays.length >= LEAST_HOLES);
  const current = job.known.filter((finding) => finding?.version === CADDIE_VERSION);
  const findings: Findings = new Map(current.map((finding) => [finding.replay, finding]));
  const deals = dealsToExamine(players, findings);
  const total = new Set(players.flatMap(({ replays }) => replays)).size;

  let done = deals.reduce((rest, replays) => rest - replays.size, total);
  report({ done, total });
  for (const replays of deals) {
    reportFlags(players, findings, false);
    for (const finding of examineHoles([...replays])) {
      findings.set(finding.replay, finding);
      report({ done: ++done, total, finding });
    }
  }
  reportFlags(players, findings, true);
});
