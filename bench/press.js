// Press to paint over whole holes, in turn with any other build.
import { modulesToCompare } from './support/modules.js';
import { comparePresses } from './support/presses.js';
import { onStage } from './support/stage.js';

const modules = modulesToCompare();

await onStage(({ start }) => comparePresses(start, modules));
