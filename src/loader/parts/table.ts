import { hearEscapeFirst } from '../../shared/isolation/keys.js';
// It then shares a file with the storage code, so a teaser gets both in one request, or has them already.
import '../../today/stored-play.js';
import { GolfSolitaire } from '../../ui/element.js';
import { setLaterSource } from '../../ui/later/arrival.js';
import { laterSource } from './later-source.js';
import { defineOnce } from './shared.js';

export { catalogue } from './shared.js';

export function define(waiting: HTMLElement[]): void {
  setLaterSource(laterSource(() => import('../../ui/later/code.js')));
  hearEscapeFirst(window);
  defineOnce('golf-solitaire', GolfSolitaire, waiting);
}
