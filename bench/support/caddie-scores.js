import * as engine from '../../dist/engine.js';
import { caddie, longest, replaysOf, RULES, solver } from '../../test/support/players.js';

const PLAYERS = { 'Longest chain': longest, Caddie: caddie, 'Solver, seeing the stock': solver };

/** The mean strokes with its standard error, and the share of clears. */
function summarise(scores) {
  const meanOf = (of) => scores.reduce((sum, strokes) => sum + of(strokes), 0) / scores.length;
  const mean = meanOf((strokes) => strokes);
  const error = Math.sqrt(meanOf((strokes) => (strokes - mean) ** 2) / scores.length);
  const clears = meanOf((strokes) => Number(strokes <= 0));
  return `${mean.toFixed(1)} ± ${error.toFixed(1)}, ${(100 * clears).toFixed(0)}%`;
}

/** Prints the table in docs/reference/solver.md. */
export function reportScores(deals) {
  console.log(`Deals 1 to ${deals}: mean strokes ± standard error, and the share of clears.`);
  console.log(`| Rule | ${Object.keys(PLAYERS).join(' | ')} |`);
  for (const rule of RULES) {
    const holes = Array.from({ length: deals }, (_, at) =>
      replaysOf(engine, engine.deal(at + 1), rule, Object.values(PLAYERS)),
    );
    const cells = Object.keys(PLAYERS).map((_, player) =>
      summarise(holes.map((replays) => engine.verifyReplay(replays[player]).strokes)),
    );
    console.log(`| \`${rule}\` | ${cells.join(' | ')} |`);
  }
}
