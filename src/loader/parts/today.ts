import { GolfToday } from '../../today/element.js';
import { defineOnce } from './shared.js';

export { catalogue } from './shared.js';

export function define(waiting: HTMLElement[]): void {
  defineOnce('golf-today', GolfToday, waiting);
}
