// What a player enters in the journal other than by playing.
import { addDays } from '../../shared/dates.js';
import type { Journal, Settings } from '../journal/facts.js';
import { journalOf } from '../journal/merge.js';
import { discardNote, rivalNote, type RivalText } from '../journal/notes.js';
import { erase } from '../journal/upkeep.js';
import type { Challenge } from '../links/challenge.js';
import { findGame } from './game.js';
import { balanceResetFacts, settingFacts } from './new-facts.js';
import { isOnCardsOf, rivalToKeep } from './rivals.js';
import type { Session } from './session.js';

function act(session: Session, factsOf: (journal: Journal, now: number) => Journal): void {
  session.playerActed();
  session.enter(factsOf);
}

export const chooseSettings = (session: Session, changes: Settings): void =>
  act(session, (journal, now) => settingFacts({ ...changes }, journal, now));

export const resetBalance = (session: Session): void => act(session, balanceResetFacts);

export function eraseRecords(session: Session): void {
  const yesterday = addDays(session.host.context().daily.today, -1);
  session.replace((journal) => erase(journal, yesterday));
}

/** Takes a game off the title screen, on every device, unless it is played further on one. */
export function discard(session: Session, id: string): void {
  session.catchUp();
  const onTable = session.game?.log.id === id ? session.game : undefined;
  const game = onTable ?? findGame(session.journal, id);
  if (onTable) session.close();
  if (game) act(session, (journal, now) => settingFacts(discardNote(game.log), journal, now));
}

/** Stored at once, though the player has only opened a link: the next link may follow it. */
export const addRival = (session: Session, rival: RivalText): void =>
  session.enter((journal, now) => {
    const note = rivalNote(journal, rival, now);
    return note && journalOf({ settings: [note] });
  });

/** Takes a link's player as a rival on the game on the table. False if theirs had other cards. */
export async function meet(session: Session, challenge: Challenge, text: string): Promise<boolean> {
  const { game, store } = session;
  if (!game || !(await session.host.solve(isOnCardsOf(game.log, challenge)))) return false;
  const rival = store === session.store && rivalToKeep(store.journal, game.log, challenge, text);
  if (rival) addRival(session, rival);
  return true;
}
