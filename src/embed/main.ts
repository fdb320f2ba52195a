// The script of dist/embed.html. The module and the languages have run before it.
import { refusal } from '../engine/errors.js';
import type { GolfError } from '../play/reports.js';
import { ACCEPTED_COLOURS, COLOURS, readColour } from './colours.js';
import { ATTRIBUTES, readQuery } from './query.js';
import { ACCEPTED_ORIGINS, readOrigin, relayEvents } from './relay.js';

const query = readQuery(location);
const game = document.createElement('golf-solitaire');

/** Reports a bad value as the element reports its own. */
function complain(name: string, accepted: string): void {
  const detail: GolfError = {
    code: 'attribute',
    message: refusal(name, query.get(name), accepted),
  };
  console.warn(`<golf-solitaire>: ${detail.message}`);
  game.dispatchEvent(new CustomEvent('golf-error', { detail, bubbles: true, composed: true }));
}

for (const name of ATTRIBUTES) {
  const value = query.get(name);
  if (value) game.setAttribute(name, value);
}
document.querySelector('main')?.append(game);

const origin = readOrigin(query.get('origin') ?? '*');
if (!origin) complain('origin', `${ACCEPTED_ORIGINS}; no events will be posted`);
else if (parent !== window) relayEvents(game, parent, origin);

for (const name of COLOURS) {
  const value = query.get(name)?.trim();
  if (!value) continue;
  const colour = readColour(value);
  if (colour) game.style.setProperty(`--golf-${name}`, colour);
  else complain(name, ACCEPTED_COLOURS);
}
