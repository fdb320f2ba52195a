/** Raise it whenever the caddie's figures change, so that cached ones are worked out again. */
export const CADDIE_VERSION = 2;
