// The code that a table in play can start without: the other screens, the result and the caddie.
// The single module holds it, and the loader fetches it once the table is up. The table's own
// files reach it only through `later`, in arrival.ts. To call something from them, export it here.
export { advisedMoves } from '../../caddie/advise.js';
export { laterActionsOf } from '../actions.js';
export { Advisor } from '../advice/advisor.js';
export { findHandicap } from '../advice/handicap.js';
export { searchesFor } from '../advice/wanted.js';
export { releaseMemory } from '../advice/weighing.js';
export { describeFailure, importText } from '../data/player-data.js';
export { announceCounsel } from '../messages/counsel.js';
export { checkTranslation } from '../messages/check.js';
export { questionSheet } from '../screens/question.js';
export { screenEntry } from '../screens/registry.js';
export { resultSheet } from '../screens/result/result.js';
export { adviceRemark } from '../screens/table/advice.js';
export { whyAction } from '../screens/why/keys.js';
export { whyScreen } from '../screens/why/why.js';
export { LATER_STEPS } from '../state/later-steps.js';
export { default as STYLES } from '../styles/other-screens.css?inline';
