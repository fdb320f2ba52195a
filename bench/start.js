// Script start to a playable table, in turn with another build.
import { inTurn, report, reportRatio } from './support/figures.js';
import { modulesToCompare } from './support/modules.js';
import { onStage } from './support/stage.js';

const LOADS = 100;

const modules = modulesToCompare();

await onStage(async ({ timeToTable }) => {
  const wholeTimes = new Map(modules.map((module) => [module, []]));
  const load = (module) =>
    timeToTable(
      'seed="617"',
      { deal: 617 },
      { module, onWhole: (time) => wholeTimes.get(module).push(time) },
    );
  // The browser's first tabs also start its font and drawing services.
  await inTurn(modules, 1, load);
  const times = await inTurn(modules, LOADS, load);
  const what = 'Script start to a playable table, slowed';
  modules.forEach(({ name }, index) => report(`${what}, ${name}`, times[index], 0.95));
  for (const share of [0.5, 0.95]) reportRatio(`Against ${modules[1].name}`, ...times, share);
  const whole = modules.map((module) => wholeTimes.get(module).slice(1));
  reportRatio(`With bar, tools and scenery, against ${modules[1].name}`, ...whole, 0.5);
});
