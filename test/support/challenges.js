// Links from friends, made without a browser.
import { join } from 'node:path';
import { runnerImport } from 'vite';
import { deal, solve } from '../../dist/engine.js';
import { ROOT } from './server.js';

const { encodeChallenge } = (await runnerImport(join(ROOT, 'src/play/links/challenge.ts'))).module;

export const replayOf = ({ number }, moves) =>
  `g1-s-${number}-0-${moves.map((move) => `${move}`[0]).join('')}`;

/** The best finish under `standard`, after wasting this many flips. */
export function bestAfter(cards, flips = 0) {
  const wasted = Array(flips).fill('flip');
  return replayOf(cards, [...wasted, ...solve(cards, 'standard', wasted).moves]);
}

let friends = 0;

/** The `golf-vs` of a player who has not been seen before. */
export const challengeOf = (replays, name = '', helped = false) =>
  encodeChallenge(
    replays.map((replay) => ({ replay, helped })),
    name,
    ++friends,
  );

export const roundOf = (seed) => [1, 2, 3, 4, 5, 6, 7, 8, 9].map((hole) => deal(seed, { hole }));

export const linkTo = (address, seed, vs, mode = 'single') =>
  `${address}?golf-link=1&golf-mode=${mode}&golf-seed=${seed}&golf-rule=standard&golf-vs=${vs}`;
