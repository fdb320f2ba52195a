// What a page makes of a share link.
import type { Daily } from '../daily/daily.js';
import { kindOf } from '../setup/kinds.js';
import { overlay, type Options } from '../setup/options.js';
import type { Choices } from '../setup/setup.js';
import { decodeChallenge, type Challenge } from './challenge.js';
import type { SharedGame } from './share-link.js';

export interface FollowedLink {
  choices: Choices;
  /** Whether the choices are a link's, and not the page's own. */
  isLink?: boolean;
  /** The challenge that it carries for that game, unread. */
  vs?: string;
  /** The challenge that its sender was answering, if that came whole. */
  answered?: Challenge;
  /** Why the game is not the one that the link names. */
  fault?: { key: 'badLink' | 'badLinkDate'; cause?: string };
}

/** A link outranks the attributes, unless the page has taken such choices from the player. */
export function choicesWith({ choices, disabled }: Options, link?: Choices): Choices {
  const merged = disabled.includes('menu')
    ? { mode: 'single' as const, ...overlay((!choices.seed && link) || {}, choices) }
    : overlay(choices, link ?? {});
  if (!kindOf(merged).isDated || !choices.series) return merged;
  // How a series is played is the site's to say.
  return { ...merged, rule: choices.rule ?? 'standard', difficulty: choices.difficulty ?? 'any' };
}

export function followLink(options: Options, daily: Daily, link?: SharedGame): FollowedLink {
  if (!link) return { choices: choicesWith(options) };
  if (link.problem)
    return { choices: choicesWith(options), fault: { key: 'badLink', cause: link.problem } };
  const choices = choicesWith(options, link.choices);
  const { mode, seed } = choices;
  if (
    kindOf(choices).isDated &&
    seed &&
    seed !== options.choices.seed &&
    !daily.admitsLinkTo(seed)
  ) {
    return { choices: choicesWith(options, { mode }), fault: { key: 'badLinkDate' } };
  }
  if (options.disabled.includes('challenge')) return { choices, isLink: true };
  const answered = decodeChallenge(link.re ?? '');
  return {
    choices,
    isLink: true,
    vs: link.vs,
    answered: typeof answered === 'string' ? undefined : answered,
  };
}
