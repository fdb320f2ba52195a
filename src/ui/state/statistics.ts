import { dailyStatistics, ruleStatistics, type Statistics } from '../../play/journal/statistics.js';
import type { ScreenOf } from './screen.js';
import type { View } from './view.js';

type Filter = Required<Pick<ScreenOf<'statistics'>, 'games' | 'rule' | 'scoring'>>;

/** What the player has picked, or else the games and scoring that they are playing, under all rules. */
export function filterOf(view: View, screen: ScreenOf<'statistics'>): Filter {
  const inPlay = view.table?.game.log;
  const isAboutDaily = inPlay ? view.daily.owns(inPlay) : !!view.daily.series;
  const {
    games = isAboutDaily ? 'daily' : 'all',
    rule = 'all',
    scoring = (inPlay ?? view.selection).scoring,
  } = screen;
  return { games, rule, scoring };
}

export const statisticsOf = ({ journal, daily }: View, { games, rule }: Filter): Statistics =>
  games === 'daily' ? dailyStatistics(journal, daily) : ruleStatistics(journal, rule);
