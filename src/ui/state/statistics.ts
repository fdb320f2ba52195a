import { dailyStatistics, ruleStatistics, type Statistics } from '../../play/journal/statistics.js';
import type { ScreenOf } from './screen.js';
import type { View } from './view.js';

type Filter = Required<Pick<ScreenOf<'statistics'>, 'games' | 'rule' | 'scoring'>>;

/** What the player has picked, and for the rest whatever they are playing. */
export function filterOf(view: View, screen: ScreenOf<'statistics'>): Filter {
  const inPlay = view.table?.game.log;
  const isAboutDaily = inPlay ? view.daily.owns(inPlay) : !!view.daily.series;
  const {
    games = isAboutDaily ? 'daily' : 'all',
    rule = (inPlay ?? view.selection).rule,
    scoring = (inPlay ?? view.selection).scoring,
  } = screen;
  return { games, rule, scoring };
}

export const statisticsOf = ({ journal, daily }: View, { games, rule }: Filter): Statistics =>
  games === 'daily' ? dailyStatistics(journal, daily) : ruleStatistics(journal, rule);
