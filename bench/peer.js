// Runs Black Hole Solver (github.com/shlomif/black-hole-solitaire) on Golf deals.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/** The rules that the peer knows, in its own words. */
export const PEER_RULES = {
  'king-stop': ['--no-queens-on-kings', '--no-wrap-ranks'],
  standard: ['--queens-on-kings', '--no-wrap-ranks'],
  wrap: ['--queens-on-kings', '--wrap-ranks'],
};

const boardOf = ({ columns, stock }) =>
  [
    `Talon: ${stock.slice(1).join(' ')}`,
    `Foundations: ${stock[0]}`,
    ...columns.map((cards) => cards.join(' ')),
    '',
  ].join('\n');

/** The peer's exit status only repeats its verdict, so it is ignored. */
function run(program, args) {
  const started = performance.now();
  const { stdout, error } = spawnSync(program, args, { encoding: 'utf8' });
  if (error) throw new Error(`Cannot run the peer at ${program}: ${error.message}`);
  return { ms: performance.now() - started, output: stdout };
}

/** The peer's build also makes this program: the same solver, given many boards in one process. */
function batchProgram(path) {
  const program = join(dirname(path), 'multi-bhs-solver');
  return existsSync(program) ? program : undefined;
}

export function describePeer(path) {
  const version = /^black-hole-solver version \S+/.exec(run(path, ['--version']).output)?.[0];
  if (!version) throw new Error(`${path} is not black-hole-solve.`);
  const method = batchProgram(path)
    ? 'one multi-bhs-solver process a rule'
    : 'one process a deal, less the time to start it';
  return `${version}, ${method}`;
}

/** Whether the peer can clear each deal, and its time for all of them. */
export function runPeer(path, deals, rule) {
  const folder = mkdtempSync(join(tmpdir(), 'golf-bench-'));
  try {
    const files = deals.map((deal) => {
      const file = join(folder, `${deal.number}.txt`);
      writeFileSync(file, boardOf(deal));
      return file;
    });
    const batch = batchProgram(path);
    const flags = ['--game', 'golf', '--quiet', ...PEER_RULES[rule]];
    let ms = 0;
    let output = '';
    for (const boards of batch ? [files] : files.map((file) => [file])) {
      const solved = run(batch ?? path, [...flags, ...boards]);
      ms += solved.ms - run(batch ?? path, ['--version']).ms;
      output += solved.output;
    }
    const verdicts = output.match(/^(Solved|Unsolved)!$/gm) ?? [];
    if (verdicts.length !== deals.length) {
      throw new Error(`The peer gave ${verdicts.length} verdicts for ${deals.length} deals.`);
    }
    return { ms, verdicts: verdicts.map((verdict) => verdict === 'Solved!') };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
