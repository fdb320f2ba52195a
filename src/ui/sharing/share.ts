// What the player sends out: a result with its challenge, or a replay.
import { resultsOf } from '../../play/game/game.js';
import { chooseSettings } from '../../play/game/player.js';
import type { Snapshot } from '../../play/game/snapshot.js';
import { writeChallenge } from '../../play/links/challenge.js';
import { cleanName } from '../../shared/player-name.js';
import { writeShareLink } from '../../play/links/share-link.js';
import { kindOf } from '../../play/setup/kinds.js';
import { scoringOf } from '../../play/setup/scorings.js';
import { DEFAULTS } from '../../play/setup/setup.js';
import type { App } from '../app.js';
import { addressesOf, asOneText, copyText, shareText } from './share-sheet.js';
import { shareTextOf } from '../messages/share-text.js';
import { hadHelp } from '../state/standings.js';

const windowOf = ({ host }: App): Window => host.ownerDocument.defaultView ?? window;

function challengeOf({ game, state }: Snapshot, name: string): string {
  const attempts = state.results.map((result) => ({
    replay: result.replay,
    helped: hadHelp(result),
  }));
  return writeChallenge(attempts, name, resultsOf(game)[0].at);
}

/** `typedName` is what stands in the result's field, if that is showing. */
export async function share(app: App, typedName?: string): Promise<void> {
  const { host, page, session } = app;
  const view = app.view();
  if (!view.table) return;
  const { log } = view.table.game;
  const playerName = cleanName(typedName ?? view.settings.playerName ?? '');
  if (typedName !== undefined) chooseSettings(session, { playerName });
  const vs = view.allows('challenge') ? challengeOf(view.table, playerName) : undefined;
  // Only the page may put a friend's balance at stake.
  const pageScoring = app.options.choices.scoring ?? DEFAULTS.scoring;
  const scoring = scoringOf(log).isStaked ? pageScoring : log.scoring;
  const addresses = addressesOf(host.ownerDocument, app.options.shareUrl);
  // A link to this page would open its own daily, and not one that was begun on another.
  const isElsewhere = kindOf(log).isDated && !view.daily.owns(log);
  const url = isElsewhere
    ? ''
    : writeShareLink(
        addresses,
        { ...log, scoring },
        { id: page.isFirst ? undefined : host.id, vs },
      );
  const message = app.events.offerShare({ text: shareTextOf(view, view.table), url });
  const outcome = message && (await shareText(windowOf(app), message));
  if (outcome === 'copied') app.notify(({ say }) => say('copied'));
  const { screen } = app.state;
  if (message && outcome === 'manual' && screen.name === 'table') {
    app.dispatch({
      type: 'show',
      screen: { ...screen, isAfterMove: false, shareText: asOneText(message) },
    });
  }
}

export async function copyReplay(app: App, replay: string): Promise<void> {
  const outcome = await copyText(windowOf(app), replay);
  app.notify(({ say }) => say(outcome === 'copied' ? 'replayCopied' : 'replayToCopy', { replay }));
}
