import type { EventDetails } from '../ui/page/events.js';

export const ACCEPTED_ORIGINS = 'an http(s) origin such as https://example.com';

/** A record, so that the compiler notices an event that is left out. */
const RELAYED: Record<keyof EventDetails, true> = {
  'hole-start': true,
  'first-move': true,
  'score-change': true,
  'hole-complete': true,
  'round-complete': true,
  'golf-error': true,
  'data-change': true,
  'golf-share': true,
  'screen-change': true,
  'puzzle-answer': true,
};

/** A target for `postMessage`, or undefined if the text names none. */
export function readOrigin(text: string): string | undefined {
  if (text === '*') return text;
  try {
    const { protocol, origin } = new URL(text);
    return /^https?:$/.test(protocol) ? origin : undefined;
  } catch {
    return undefined;
  }
}

export function relayEvents(game: EventTarget, receiver: Window, origin: string): void {
  for (const type of Object.keys(RELAYED)) {
    game.addEventListener(type, (event) => {
      const { detail } = event as CustomEvent<unknown>;
      receiver.postMessage({ source: 'golf-solitaire', type, detail }, origin);
    });
  }
}
