// Times the built solver on deals 1 to 200, beside Black Hole Solver if given its path.
// Usage: node bench/solver.js [--peer PATH/black-hole-solve]
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { deal, isClearable, solve } from '../dist/engine.js';
import { describePeer, PEER_RULES, runPeer } from './peer.js';

const DEALS = 200;
const OURS = {
  isClearable,
  solve: (cards, rule) => solve(cards, rule).strokes <= 0,
};

const { peer } = parseArgs({ options: { peer: { type: 'string' } } }).values;
const deals = Array.from({ length: DEALS }, (_, at) => deal(at + 1));

function runOurs(verdictOf, rule) {
  const started = performance.now();
  const verdicts = deals.map((cards) => verdictOf(cards, rule));
  return { ms: performance.now() - started, verdicts };
}

/** Milliseconds for each solver. Reports each deal on which one of ours differs from the peer. */
function measure(rule) {
  const theirs = peer && runPeer(peer, deals, rule);
  const times = theirs ? { peer: theirs.ms } : {};
  for (const [name, verdictOf] of Object.entries(OURS)) {
    const { ms, verdicts } = runOurs(verdictOf, rule);
    times[name] = ms;
    for (const [at, verdict] of verdicts.entries()) {
      if (!theirs || verdict === theirs.verdicts[at]) continue;
      console.error(`Deal ${deals[at].number}, ${rule}: ${name} and the peer disagree.`);
      process.exitCode = 1;
    }
  }
  return times;
}

function report(label, times) {
  const cells = Object.entries(times).map(([name, ms]) => {
    const ratio = peer && name !== 'peer' ? ` (${(times.peer / ms).toFixed(1)}x)` : '';
    return `${name} ${ms.toFixed(0)} ms${ratio}`.padEnd(name.length + 19);
  });
  console.log(`${label.padEnd(11)}${cells.join('')}`.trimEnd());
}

console.log(`Deals 1 to ${DEALS}, total time. Node ${process.version}, ${cpus()[0]?.model}.`);
console.log(peer ? `Peer: ${describePeer(peer)}.` : 'No peer: pass --peer PATH to compare.');
const total = {};
for (const rule of Object.keys(PEER_RULES)) {
  const times = measure(rule);
  report(rule, times);
  for (const [name, ms] of Object.entries(times)) total[name] = (total[name] ?? 0) + ms;
}
report('all three', total);
if (peer && !process.exitCode) console.log('Every verdict agrees with the peer.');
