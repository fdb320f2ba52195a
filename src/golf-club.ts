import { GolfLeaderboard } from './club/leaderboard/element.js';
import { GolfSync } from './club/sync/element.js';
import { hearEscapeFirst } from './shared/isolation/keys.js';

export type { ClubHeaders } from './club/ask.js';
export { GolfLeaderboard, GolfSync };

declare global {
  interface HTMLElementTagNameMap {
    'golf-leaderboard': GolfLeaderboard;
    'golf-sync': GolfSync;
  }
}

// A server has no DOM, even if it has been given a registry. A page may load this script twice.
const isBrowser = typeof ShadowRoot !== 'undefined' && typeof customElements !== 'undefined';
if (isBrowser && !customElements.get('golf-leaderboard')) {
  hearEscapeFirst(window);
  customElements.define('golf-leaderboard', GolfLeaderboard);
  customElements.define('golf-sync', GolfSync);
}
