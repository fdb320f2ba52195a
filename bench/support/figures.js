export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

const nameOf = (share) => ({ 0.5: 'median', 1: 'longest' })[share] ?? `${share * 100} in 100`;
const figureOf = (times, share) => `${nameOf(share)} ${percentile(times, share).toFixed(0)} ms`;
export const verdict = (target, isMet) => ` (target ${target}: ${isMet ? 'met' : 'MISSED'})`;

/** Prints the median and one percentile of some times, against a target if there is one. */
export function report(name, times, share, target) {
  console.log(
    `${name}: ${figureOf(times, 0.5)}, ${figureOf(times, share)}, n=${times.length}` +
      (target ? verdict(`${target} ms`, percentile(times, share) < target) : ''),
  );
}

/**
 * The range that holds the ratio in 9 of 10 redraws of the samples, which are taken in pairs.
 * A target inside it is not settled by this run.
 */
function rangeOf(times, others, share) {
  const ratios = Array.from({ length: 1000 }, () => {
    const picks = times.map(() => Math.floor(Math.random() * times.length));
    const redrawn = (all) =>
      percentile(
        picks.map((pick) => all[pick]),
        share,
      );
    return redrawn(times) / redrawn(others);
  });
  return [0.05, 0.95].map((end) => percentile(ratios, end).toFixed(2)).join(' to ');
}

/** Prints how one percentile of `times` compares with that of `others`, taken in turn with them. */
export function reportRatio(name, times, others, share, target) {
  const ratio = percentile(times, share) / percentile(others, share);
  console.log(
    `${name}, ${nameOf(share)}: ${ratio.toFixed(2)} times, likely ${rangeOf(times, others, share)}` +
      (target ? verdict(target, ratio <= target) : ''),
  );
}

/**
 * Measures each subject once a round, and resolves to a list of results for each. The order
 * rotates, so that a machine that speeds up or slows down favours none.
 */
export async function inTurn(subjects, rounds, measure) {
  const results = subjects.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (let turn = 0; turn < subjects.length; turn++) {
      const index = (round + turn) % subjects.length;
      results[index].push(await measure(subjects[index], round));
    }
  }
  return results;
}

/** Milliseconds of processor time, which other work on the machine changes less than the clock. */
export function processorTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
