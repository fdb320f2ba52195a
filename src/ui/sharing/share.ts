// What the player sends out: a result with its challenge, or a replay.
import { resultsOf } from '../../play/game/game.js';
import { chooseSettings } from '../../play/game/player.js';
import type { Snapshot } from '../../play/game/snapshot.js';
import { decodeChallenge, encodeChallenge, type Challenge } from '../../play/links/challenge.js';
import { cleanName } from '../../shared/player-name.js';
import { isOnTheWeb } from '../../play/links/addresses.js';
import { publicAddress } from '../../play/links/public-address.js';
import { writeShareLink } from '../../play/links/share-link.js';
import { kindOf } from '../../play/setup/kinds.js';
import { scoringOf } from '../../play/setup/scorings.js';
import { DEFAULTS } from '../../play/setup/setup.js';
import type { App } from '../app.js';
import { download } from '../data/files.js';
import { pictureOf } from './picture.js';
import { asOneText, copyText, shareImage, shareText, type ShareMessage } from './share-sheet.js';
import { sharedResultOf, shareTextOf } from '../messages/share-text.js';
import type { Words } from '../messages/words.js';
import { hadHelp } from '../state/standings.js';

const windowOf = ({ host }: App): Window => host.ownerDocument.defaultView ?? window;

const COPIED = ({ say }: Words): string => say('copied');
const PICTURE_COPIED = ({ say }: Words): string => say('pictureCopied');
const PICTURE_SAVING = ({ say }: Words): string => say('pictureSaving');

/** What was said of the last share would be taken for news of this one. */
function forgetLastShare({ state, dispatch }: App): void {
  if ([COPIED, PICTURE_COPIED, PICTURE_SAVING].some((notice) => notice === state.notice))
    dispatch({ type: 'notice' });
}

export function askName(app: App): void {
  forgetLastShare(app);
  const { screen } = app.state;
  if (screen.name === 'table')
    app.dispatch({ type: 'show', screen: { ...screen, isNaming: true } });
}

function challengeOf({ game, state }: Snapshot, name: string): string {
  const attempts = state.results.map((result) => ({
    replay: result.replay,
    helped: hadHelp(result),
  }));
  return encodeChallenge(attempts, name, resultsOf(game)[0].at);
}

let hasWarned = false;

/** Empty where a friend could not open the game. */
function linkTo(app: App, table: Snapshot, name?: string): string {
  const { log } = table.game;
  const { addresses, target } = app.address;
  // A link to this page would open its own daily, and not one that was begun on another.
  const isElsewhere = kindOf(log).isDated && !app.session.context.daily.owns(log);
  if (isElsewhere || !isOnTheWeb(addresses.shareUrl ?? addresses.address)) return '';
  const { url, isInDoubt } = publicAddress(addresses);
  if (isInDoubt && !hasWarned) {
    hasWarned = true;
    console.warn(
      `<golf-solitaire>: Share links point to ${url.href}, since the rest of this page's address may be private. If that is another page, set share-url.`,
    );
  }
  // Only the page may put a friend's balance at stake.
  const pageScoring = app.options.choices.scoring ?? DEFAULTS.scoring;
  const scoring = scoringOf(log).isStaked ? pageScoring : log.scoring;
  const linked = decodeChallenge(app.opener.linkedChallenge ?? '');
  const isLinked = ({ stamp }: Challenge): boolean =>
    typeof linked !== 'string' && stamp === linked.stamp;
  const rival = table.rivals.find(isLinked) ?? table.rivals.at(-1);
  const results = name !== undefined && {
    vs: challengeOf(table, name),
    re: rival && encodeChallenge(rival.holes, rival.name ?? '', rival.stamp),
  };
  return writeShareLink(url, { ...log, scoring }, { ...target, ...results });
}

/** Undefined if the page will share for itself. `typedName` is from the result's field, if that is showing. */
function messageOf(app: App, typedName?: string): ShareMessage | undefined {
  const view = app.view();
  if (!view.table) return undefined;
  const playerName = cleanName(typedName ?? view.settings.playerName ?? '');
  if (typedName !== undefined) chooseSettings(app.session, { playerName });
  const { screen } = app.state;
  if (screen.name === 'table' && screen.isNaming)
    app.dispatch({ type: 'show', screen: { ...screen, isNaming: false } });
  const url = linkTo(app, view.table, view.allows('challenge') ? playerName : undefined);
  return app.events.offerShare({ text: shareTextOf(view, view.table), url });
}

export async function share(app: App, typedName?: string): Promise<void> {
  const message = messageOf(app, typedName);
  const outcome = message && (await shareText(windowOf(app), message));
  if (outcome === 'copied') app.notify(COPIED);
  else forgetLastShare(app);
  const { screen } = app.state;
  if (message && outcome === 'manual' && screen.name === 'table') {
    app.dispatch({
      type: 'show',
      screen: { ...screen, isAfterMove: false, shareText: asOneText(message) },
    });
  }
}

/** The link may be any text that a page's listener has put there. */
const hostOf = (url: string): string =>
  /^https?:\/\/(?:[^/?#]*@)?(?:www\.)?([^/?#]+)/.exec(url)?.[1] ?? '';

export async function sharePicture(app: App, typedName?: string): Promise<void> {
  const view = app.view();
  const message = messageOf(app, typedName);
  const frame = app.host.renderRoot.querySelector<HTMLElement>('.frame');
  if (!message || !view.table || !frame) return;
  const picture = pictureOf(frame, sharedResultOf(view, view.table), hostOf(message.url));
  const outcome = await shareImage(windowOf(app), picture, message);
  if (outcome === 'shared') return forgetLastShare(app);
  if (outcome === 'manual') download(picture, picture.name);
  app.notify(outcome === 'copied' ? PICTURE_COPIED : PICTURE_SAVING);
}

export async function copyReplay(app: App, replay: string): Promise<void> {
  const outcome = await copyText(windowOf(app), replay);
  app.notify(({ say }) => say(outcome === 'copied' ? 'replayCopied' : 'replayToCopy', { replay }));
}
