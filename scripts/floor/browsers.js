/** The oldest browsers that the game supports. */
const FLOOR = { chrome: '111', safari: '16.4', ios: '16.4', firefox: '121' };

export const CSS_TARGET = Object.entries(FLOOR).map((browser) => browser.join(''));
export const BROWSERSLIST = Object.entries(FLOOR).map((browser) => browser.join(' '));
