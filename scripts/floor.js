/** The oldest browsers that the game supports. The build lowers its CSS to these. */
export const FLOOR = { chrome: '111', safari: '16.4', ios: '16.4', firefox: '121' };
