import type { Journal } from '../journal/facts.js';
import { settingsOf } from '../journal/lookup.js';
import type { GameLog } from '../game/log.js';
import { DEFAULTS, type Selection } from './setup.js';
import { kindOf } from './kinds.js';
import { isLinked, type Seat } from '../opening/seat.js';

interface Sources {
  journal: Journal;
  seat: Seat;
  /** When the page's attributes last changed. */
  pageSince: number;
  onTable?: GameLog;
  hasMenu: boolean;
}

/** What the menus show as chosen, which is also what New deal deals. */
export function selectionOf({ journal, seat, pageSince, onTable, hasMenu }: Sources): Selection {
  const settings = hasMenu ? settingsOf(journal) : {};
  // A link's scoring goes no further than its game, nor does that of one begun on another visit.
  const page = { ...seat.withLink, scoring: seat.attributes.scoring };
  const isScoredByOthers =
    !!onTable &&
    onTable.scoring !== settings.scoring &&
    (onTable.dealtAt < pageSince || (isLinked(seat) && onTable.seed === page.seed));
  const since = Math.min(pageSince, onTable?.dealtAt ?? Infinity);
  const pick = <Name extends keyof Selection>(name: Name): Selection[Name] => {
    const chosen = settings[name] as Selection[Name] | undefined;
    if (chosen && (journal.settings.get(name)?.at ?? 0) >= since) return chosen;
    const asked = page[name] as Selection[Name] | undefined;
    const isImposed =
      (kindOf(onTable).isDated && (name !== 'scoring' || asked)) ||
      (name === 'scoring' && isScoredByOthers) ||
      (name === 'deals' && onTable?.difficulty !== 'any');
    // A game that is not what the page would deal was somebody's choice, so the next is like it.
    if (onTable && !isImposed && onTable[name] !== (asked ?? DEFAULTS[name])) return onTable[name];
    return asked ?? chosen ?? DEFAULTS[name];
  };
  const difficulty = pick('difficulty');
  return {
    rule: pick('rule'),
    scoring: pick('scoring'),
    deals: pick('deals'),
    difficulty: difficulty === 'weekly' ? 'any' : difficulty,
  };
}
