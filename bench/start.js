// From asking for the module to the whole table painted, on slow 4G, in turn with any other build.
import { inTurn, report, reportRatio } from './support/figures.js';
import { modulesToCompare } from './support/modules.js';
import { onStage } from './support/stage.js';

const LOADS = 30;

const modules = modulesToCompare();

await onStage(async ({ timeToTable }) => {
  const load = async (module) =>
    (await timeToTable('seed="617"', { deal: 617 }, { module })).startTime;
  // The browser's first tabs also start its font and drawing services.
  await inTurn(modules, 1, load);
  const times = await inTurn(modules, LOADS, load);
  const what = 'Asking for the module to the whole table, slowed, on slow 4G';
  modules.forEach(({ name }, index) => report(`${what}, ${name}`, times[index], 0.95));
  if (modules[1]) reportRatio(`Against ${modules[1].name}`, ...times, 0.5);
});
