// Which searches the screen that is up needs. Drawing starts none: this list does.
import { judgeHole } from '../../caddie/analysis.js';
import { caddieStrokes } from '../../caddie/self-play.js';
import { sightOf } from '../../caddie/sight.js';
import type { Game } from '../../play/game/game.js';
import { holeResult } from '../../play/game/reports.js';
import { kindOf } from '../../play/setup/kinds.js';
import { levelOf } from '../../solver/rating.js';
import { bestFinish, canClear } from '../../solver/search.js';
import type { Puzzle } from '../state/puzzle.js';
import type { ReviewChange } from '../state/review-steps.js';
import { isJudged, type JudgedHole, type Review } from '../state/review.js';
import type { Phrase, State } from '../state/state.js';
import { filterOf, statisticsOf, TREND_HOLES } from '../state/statistics.js';
import { standingsOf } from '../state/standings.js';
import type { Change } from '../state/steps.js';
import type { Verdict, View } from '../state/view.js';
import type { Search } from './searches.js';
import { judge } from './verdicts.js';
import { weighOnce } from './weighing.js';

/** Where searches hand in what they find. */
export interface Findings {
  dispatch: (change: Change) => void;
  notify: (notice: Phrase) => void;
  keepVerdict: (replay: string, verdict: Verdict) => void;
}

const verdictsOn = (view: View, replays: string[], { keepVerdict }: Findings): Search[] =>
  replays
    .filter((replay) => view.allows('review') && !view.verdictOn(replay))
    .map((replay) => ({
      by: 'caddie',
      key: replay,
      *task() {
        keepVerdict(replay, yield* judge(replay));
      },
    }));

/** Judging a hole as it is played has its verdict ready when it ends. */
function keepingUpWith({ log, positions, position }: Game): Search[] {
  const { deal, rule } = position;
  const hole = `${deal.number}/${rule}`;
  const weighings = positions.map((reached, moves): Search => ({
    by: 'caddie',
    key: `${hole}/${log.line.slice(0, moves)}`,
    task: () => weighOnce(sightOf(reached)),
  }));
  return [
    ...weighings,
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
    ...state.results.map(({ replay }) => replay),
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
    const advice = yield* weighOnce(sightOf(position));
    dispatch({ type: 'puzzle', change: { type: 'weighed', position, advice } });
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
      return screen.puzzle.advice ? [] : [forPuzzle(screen.puzzle, findings)];
    case 'statistics': {
      const holes = statisticsOf(view, filterOf(view, screen)).recent.slice(0, TREND_HOLES);
      return verdictsOn(
        view,
        holes.map((fact) => holeResult(fact, view.daily).replay),
        findings,
      );
    }
    default:
      return [];
  }
}
