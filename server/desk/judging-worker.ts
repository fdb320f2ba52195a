// The worker behind judging.ts.
import { CADDIE_VERSION, examineHoles, judgePlayer, type Finding } from '../../src/engine.js';
import type { Job, Report } from './judging.js';

/** `judgePlayer` flags nobody on fewer, so their holes need no work. */
const LEAST_HOLES = 5;

const report = (message: Report): void => postMessage(message);

addEventListener('message', ({ data: job }: MessageEvent<Job>) => {
  const players = job.players.filter(({ replays }) => replays.length >= LEAST_HOLES);
  const current = job.known.filter((finding) => finding?.version === CADDIE_VERSION);
  const findings = new Map(current.map((finding) => [finding.replay, finding]));
  const all = new Set(players.flatMap(({ replays }) => replays));
  const unjudged = [...all].filter((replay) => !findings.has(replay));

  let done = all.size - unjudged.length;
  report({ done, total: all.size });
  for (const finding of examineHoles(unjudged)) {
    findings.set(finding.replay, finding);
    report({ done: ++done, total: all.size, finding });
  }
  report({
    flagged: players.flatMap((player) => {
      const holes = player.replays.map((replay) => findings.get(replay) as Finding);
      const { flag, evidence } = judgePlayer(holes);
      return flag && evidence ? { ...player, ...evidence, flag } : [];
    }),
  });
});
