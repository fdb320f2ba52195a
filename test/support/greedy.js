// The one player for tests and benchmarks in which how a hole is played does not matter.
// The harness copies these two functions into pages, so they use nothing but each other.

/** Takes the first card that fits, or else flips. */
export const greedyMove = ({ playable }) => playable[0] ?? 'flip';

/** Plays to the end of the hole, on anything that has `state` and `move`. Returns the moves. */
export function playGreedily(game) {
  const moves = [];
  while (!game.state.over) {
    if (moves.length > 51) throw new Error('The game is refusing legal moves.');
    moves.push(greedyMove(game.state));
    game.move(moves.at(-1));
  }
  return moves;
}

/** Defines `window.greedyMove` and `window.playGreedily` in a page. */
export const GREEDY_SCRIPT = `{
  const greedyMove = (window.greedyMove = ${greedyMove});
  window.playGreedily = ${playGreedily};
}`;
