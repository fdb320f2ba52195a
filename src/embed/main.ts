// The script of dist/embed.html. The module has run before it.
import { complaint } from '../engine/errors.js';
import type { GolfError } from '../play/game/reports.js';
import { isOnTheWeb } from '../play/links/addresses.js';
import { ACCEPTED_COLOURS, COLOURS, readColour } from './colours.js';
import { ACCEPTED_FONTS, readFont } from './font.js';
import { setLanguage } from './language.js';
import { ACCEPTED_PICTURES, cssUrl, LOGO_STYLE, readOwnPicture } from './pictures.js';
import { ATTRIBUTES, ownAddress, readQuery } from './query.js';
import { ACCEPTED_ORIGINS, readOrigin, relayEvents } from './relay.js';

const query = readQuery(location);
const game = document.createElement('golf-solitaire');

/** Reports a bad value as the element reports its own. */
function complain(name: string, accepted: string): void {
  const detail: GolfError = {
    code: 'attribute',
    message: complaint(name, query.get(name), accepted),
  };
  console.warn(`<golf-solitaire>: ${detail.message}`);
  game.dispatchEvent(new CustomEvent('golf-error', { detail, bubbles: true, composed: true }));
}

for (const name of ATTRIBUTES) {
  const value = query.get(name);
  if (value) game.setAttribute(name, value);
}
if (!query.get('share-url') && isOnTheWeb(location.href))
  game.setAttribute('share-url', ownAddress(query));
// Set here, so that a Content Security Policy need allow no style sheet.
game.style.cssText = 'position: fixed; inset: 0; height: 100%; max-height: none';
// The page's one line stays, as the game's fallback in a browser that is too old.
game.append(...document.querySelectorAll('main > p'));
document.querySelector('main')?.append(game);
setLanguage(query.get('lang'), query.get('series'));

const origin = readOrigin(query.get('origin') ?? '*');
if (!origin) complain('origin', `${ACCEPTED_ORIGINS}; no events will be posted`);
else if (parent !== window) relayEvents(game, parent, origin);

// Ignored in silence, it would leave an owner believing that readers' records are kept apart.
if (query.get('profile')) complain('profile', 'none: an address cannot say whose records to open');

function setting(
  name: string,
  read: (text: string) => string | undefined,
  accepted: string,
): string | undefined {
  const typed = query.get(name)?.trim();
  if (!typed) return undefined;
  const value = read(typed);
  if (!value) complain(name, accepted);
  return value;
}

const setStyle = (name: string, value = ''): void =>
  game.style.setProperty(`--golf-${name}`, value);

for (const name of COLOURS) setStyle(name, setting(name, readColour, ACCEPTED_COLOURS));
setStyle('font', setting('font', readFont, ACCEPTED_FONTS));

const back = setting('card-back-image', readOwnPicture, ACCEPTED_PICTURES);
setStyle('card-back-image', back && cssUrl(back));

const src = setting('logo', readOwnPicture, ACCEPTED_PICTURES);
if (src) {
  const logo = Object.assign(new Image(), { slot: 'title', src, alt: document.title });
  logo.style.cssText = LOGO_STYLE;
  game.append(logo);
}
