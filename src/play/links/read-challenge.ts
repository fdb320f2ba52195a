import { kindOf } from '../setup/kinds.js';
import { decodeChallenge, isHelped, strokesIn } from './challenge.js';
import { readShareLink } from './share-link.js';

/** What a share link says of its sender. */
export interface ChallengeSummary {
  name: string | null;
  /** Over all the holes. */
  strokes: number;
  holes: number;
  /** Whether any hole had an undo, a hint or advice. */
  helped: boolean;
}

/** A server is given only the path and the query. */
const ANY_SITE = 'https://site.invalid';

/** The sender's result in a share link, for a preview of it. Null if it has no sound challenge. */
export function readChallenge(url: string | { href: string }): ChallengeSummary | null {
  let link;
  try {
    link = readShareLink(new URL(typeof url === 'string' ? url : url.href, ANY_SITE).href);
  } catch {
    return null;
  }
  const challenge = link?.vs && !link.problem && decodeChallenge(link.vs);
  if (!link || typeof challenge !== 'object') return null;
  const { name, rule, holes } = challenge;
  if (rule !== (link.choices.rule ?? rule) || holes.length !== kindOf(link.choices).holes)
    return null;
  return { name, strokes: strokesIn(challenge), holes: holes.length, helped: isHelped(challenge) };
}
