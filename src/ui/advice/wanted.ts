// Which searches the screen that is up needs. Drawing starts none: this list does.
import { judgeHole } from '../../caddie/analysis.js';
import { planFor } from '../../caddie/lines.js';
import { caddieStrokes } from '../../caddie/self-play.js';
import { sightOf } from '../../caddie/sight.js';
import { judgeReplay, type Verdict } from '../../caddie/verdict.js';
import type { Game } from '../../play/game/game.js';
import { kindOf } from '../../play/setup/kinds.js';
import { levelOf } from '../../solver/rating.js';
import { bestFinish, canClear } from '../../solver/search.js';
import { countedHoles, holesBehindResult, TREND_LENGTH } from '../state/handicap.js';
import type { Puzzle } from '../state/puzzle.js';
import type { ReviewChange } from '../state/review-steps.js';
import { isJudged, type JudgedHole, type Review } from '../state/review.js';
import type { Phrase, State } from '../state/state.js';
import { standingsOf } from '../state/standings.js';
import type { Change } from '../state/steps.js';
import type { View } from '../state/view.js';
import type { Search } from './searches.js';
import { weighOnce } from './weighing.js';

/** Where searches hand in what they find. */
export interface Findings {
  dispatch: (change: Change) => void;
  notify: (notice: Phrase) => void;
  keepVerdict: (replay: string, verdict: Verdict) => void;
}

export const verdictsOn = (view: View, replays: string[], { keepVerdict }: Findings): Search[] =>
  replays
    .filter((replay) => view.allows('review') && !view.verdictOn(replay))
    .map((replay) => ({
      by: 'caddie',
      key: replay,
      *task() {
        keepVerdict(replay, yield* judgeReplay(replay, weighOnce));
      },
    }));

/** Judging a hole as it is played has its verdict ready when it ends. */
function keepingUpWith({ log, moves, positions, position }: Game): Search[] {
  const { deal, rule } = position;
  const hole = `${deal.number}/${rule}`;
  const judgings = moves.map((move, index): Search => ({
    by: 'caddie',
    key: `${hole}/${log.line.slice(0, index + 1)}`,
    task: () => judgeHole(positions.slice(index), [move], undefined, weighOnce),
  }));
  return [
    ...judgings,
    { by: 'caddie', key: hole, task: () => caddieStrokes(deal, rule, weighOnce) },
  ];
}

function ratingOf({ position: { deal, rule } }: Game, { dispatch }: Findings): Search {
  return {
    by: 'solver',
    key: deal,
    *task() {
      yield;
      dispatch({ type: 'remember', changes: { rating: { deal, level: levelOf(deal, rule) } } });
    },
  };
}

function doubtAbout({ positions: [opening] }: Game, { dispatch, notify }: Findings): Search {
  return {
    by: 'solver',
    key: 'doubt',
    *task() {
      const isClearable = yield* canClear(opening);
      dispatch({ type: 'remember', changes: { doubtedDeal: undefined } });
      if (!isClearable) notify(({ say }) => say('cannotClear', { deal: `${opening.deal.number}` }));
    },
  };
}

function forTable({ doubtedDeal }: State, view: View, findings: Findings): Search[] {
  if (!view.table) return [];
  const { game, state, result } = view.table;
  const { log } = game;
  const showsRating = kindOf(log).isDated || log.difficulty !== 'any';
  const compared = result ? standingsOf(view.table).slice(0, 2) : [];
  const replays = [
    result?.replay ?? [],
    ...compared.map(({ replays }) => replays),
    ...[...state.results, ...holesBehindResult(view)].map(({ replay }) => replay),
  ].flat();
  return [
    ...(showsRating && !view.rating ? [ratingOf(game, findings)] : []),
    ...(doubtedDeal === log.deal ? [doubtAbout(game, findings)] : []),
    ...(log.line && !result && view.allows('review') ? keepingUpWith(game) : []),
    ...(log.line ? verdictsOn(view, replays, findings) : []),
  ];
}

function forReview(review: Review, { dispatch }: Findings): Search[] {
  const { positions, own, lines, place } = review;
  const found = (change: ReviewChange): void => dispatch({ type: 'review', change });
  const judging = (hole: JudgedHole): Search => ({
    by: 'caddie',
    key: hole.positions,
    task: () =>
      judgeHole(
        hole.positions,
        hole.moves,
        (move, index) => found({ type: 'judged', index, move, isOwn: hole === own }),
        weighOnce,
      ),
  });
  const lineFrom = (index: number): Search => ({
    by: 'solver',
    key: positions[index],
    *task() {
      found({ type: 'line', index, line: yield* bestFinish(positions[index]) });
    },
  });
  const starts = place.pane === 'line' ? [place.index, 0] : [0];
  return [
    ...(own ? [review, own] : [review]).filter((hole) => !isJudged(hole)).map(judging),
    ...starts.filter((index) => !lines[index]).map(lineFrom),
  ];
}

/** Weighed before the reader answers, so that the answer is judged at once. */
const forPuzzle = ({ position }: Puzzle, { dispatch }: Findings): Search => ({
  by: 'caddie',
  key: position,
  *task() {
    const sight = sightOf(position);
    const plan = yield* planFor(sight, yield* weighOnce(sight), weighOnce);
    dispatch({ type: 'puzzle', change: { type: 'weighed', position, plan } });
  },
});

export function searchesFor(state: State, view: View, findings: Findings): Search[] {
  const { screen } = state;
  switch (screen.name) {
    case 'table':
      return forTable(state, view, findings);
    case 'review':
      return forReview(screen.review, findings);
    case 'puzzle':
      return screen.puzzle.plan ? [] : [forPuzzle(screen.puzzle, findings)];
    case 'statistics': {
      const replays = countedHoles(view, TREND_LENGTH).map(({ replay }) => replay);
      return verdictsOn(view, replays, findings);
    }
    default:
      return [];
  }
}
