// What a player enters in the journal other than by playing.
import { addDays } from '../../shared/dates.js';
import type { Journal, Settings } from '../journal/facts.js';
import { journalOf } from '../journal/merge.js';
import { discardNote, rivalNote } from '../journal/notes.js';
import { erase } from '../journal/upkeep.js';
import type { Challenge } from '../links/challenge.js';
import type { GameLog } from './log.js';
import { balanceResetFacts, settingFacts } from './new-facts.js';
import { rivalToKeep } from './rivals.js';
import type { Session } from './session.js';

function act(session: Session, factsOf: (journal: Journal, now: number) => Journal): void {
  session.playerActed();
  session.enter(factsOf);
}

export const chooseSettings = (session: Session, changes: Settings): void =>
  act(session, (journal, now) => settingFacts({ ...changes }, journal, now));

export const resetBalance = (session: Session): void => act(session, balanceResetFacts);

export function eraseRecords(session: Session): void {
  const yesterday = addDays(session.context.daily.today, -1);
  session.replace((journal) => erase(journal, yesterday));
}

/** Takes a game off the title screen, on every device, unless it is played further on one. */
export const discard = (session: Session, log: GameLog): void =>
  act(session, (journal, now) => settingFacts(discardNote(log), journal, now));

/** Stored at once, though the player has only opened a link: the next link may follow it. */
export const addRival = (
  session: Session,
  log: GameLog,
  challenge: Challenge,
  text: string,
): void =>
  session.enter((journal, now) => {
    const rival = rivalToKeep(journal, log, challenge, text);
    const note = rival && rivalNote(journal, rival, now);
    return note && journalOf({ settings: [note] });
  });
