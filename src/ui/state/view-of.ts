// What the screens show, worked out from the state, the game and the page.
import { firstAttemptOf, type Snapshot } from '../../play/game/snapshot.js';
import type { Journal } from '../../play/journal/facts.js';
import { settingsOf } from '../../play/journal/lookup.js';
import type { Context } from '../../play/opening/context.js';
import { gamesOnOffer } from '../../play/opening/offers.js';
import type { Feature, Options } from '../../play/setup/options.js';
import { selectionOf } from '../../play/setup/selection.js';
import { playerTheme } from '../../play/setup/theme.js';
import type { StorageTrouble } from '../../play/storage/store.js';
import { gameName } from '../messages/names.js';
import type { Words } from '../messages/words.js';
import { firstExtra } from './extras.js';
import type { State } from './state.js';
import { tipFor } from './tips.js';
import type { View } from './view.js';

export interface Sources {
  words: Words;
  table?: Snapshot;
  journal: Journal;
  context: Context;
  options: Options;
  /** When the page last asked for another game. */
  pageSince: number;
  isFullscreen?: boolean;
  /** Why progress is not being saved, for as long as it is not. */
  storageFailure?: StorageTrouble;
  verdictOn: View['verdictOn'];
}

export const isSoundOn = ({ sound, disabled }: Options, journal: Journal): boolean =>
  !disabled.includes('sound') && (settingsOf(journal).sound ?? sound);

export const warningOf = (state: State, failure?: StorageTrouble): StorageTrouble | undefined =>
  failure === state.closedWarning ? undefined : failure;

export function viewOf(state: State, sources: Sources): View {
  const { screen, help, refusal, rating, announcement, warnedAbout, lateness } = state;
  const extras = [...state.extras.values()];
  const { words, journal, context, options, pageSince, verdictOn } = sources;
  const { daily, seat } = context;
  const isFirst = screen.name === 'table' && screen.isFirst;
  const table =
    (isFirst && sources.table && firstAttemptOf(sources.table, context)) || sources.table;
  const allows = (feature: Feature): boolean => !context.disabled.includes(feature);
  const onTable = table?.game.log;
  const isPinned = !!options.choices.seed;
  // One opened from the archive or a link was never today's, and its player knows that.
  const wasTodays = !!onTable && onTable.dealtOn <= onTable.seed;
  const isNewDailyReady =
    !!onTable &&
    daily.owns(onTable) &&
    daily.isOvertaken(onTable) &&
    !isPinned &&
    daily.progressOn(journal, daily.today) !== 'played';
  const warning = warningOf(state, sources.storageFailure);
  const helpWarning = firstExtra(extras, 'helpWarning');
  const settings = settingsOf(journal);
  const chosenTheme = playerTheme(options, settings);
  return {
    ...{ words, screen, table, journal, daily, refusal, extras, announcement },
    ...{ allows, isPinned, isNewDailyReady, verdictOn, lateness },
    settings: { ...settings, playerName: firstExtra(extras, 'playerName') ?? settings.playerName },
    question: firstExtra(extras, 'question'),
    helpWarning: warnedAbout && helpWarning && { ...helpWarning, about: warnedAbout },
    selection: selectionOf({ journal, seat, pageSince, onTable, hasMenu: allows('menu') }),
    theme: chosenTheme ?? options.theme,
    isPlayerTheme: !!chosenTheme,
    isThemeFixed: options.isThemeFixed,
    typedSeed: options.typed.seed,
    soundOn: isSoundOn(options, journal),
    isFullscreen: allows('fullscreen') ? sources.isFullscreen : undefined,
    counsel: help?.counsel,
    why: state.why,
    isThinking: !!help?.isSlow,
    tip: table && allows('tips') ? tipFor(table.game, journal) : undefined,
    rating: rating?.deal === table?.game.position.deal ? rating?.level : undefined,
    notice: state.notice?.(words) ?? (warning && words.say(warning)),
    offersNewDaily: isNewDailyReady && wasTodays && state.declinedDaily !== daily.today,
    nameOf: (game) => gameName(words, game, daily, journal, options.typed.seed),
    offers: () => gamesOnOffer(journal, context),
  };
}
