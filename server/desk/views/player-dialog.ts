import { html, nothing } from 'lit';
import type { PlayerView, PrivateLink, ScoreRow } from '../answers.js';
import { PAGE, type Desk } from '../desk.js';
import { act } from '../requests.js';
import { button, dialog, flagTag, messageView, onSubmit, tag, type View } from './controls.js';
import { linkField } from './links.js';
import { sayStanding } from './players-tab.js';
import { sayCount, sayDate, sayStrokes } from './words.js';

function verdictView(desk: Desk, { id }: PlayerView): View {
  const verdict = desk.fairPlay.verdicts.get(id);
  if (!verdict) {
    const isChecking = desk.fairPlay.status === 'judging';
    return isChecking ? html`<p class="fair-play">Fair play is still being checked.</p>` : nothing;
  }
  return html`<div class="fair-play">
    <p>${flagTag(desk, id)}</p>
    <p><strong>${verdict.sentence}</strong></p>
    <p>This is a reason to look, not proof. Those holes are marked below.</p>
  </div>`;
}

function banView(desk: Desk, { id: player, name, isBanned }: PlayerView): View {
  const change = async (): Promise<string> => {
    await act({ action: isBanned ? 'unban' : 'ban', player });
    return `${name} is ${isBanned ? 'back on the tables' : 'banned, and off every table'}.`;
  };
  return html`<div class="summary">
    <p class="note">
      ${
        isBanned
          ? 'Banned: they are on no table, and cannot post.'
          : 'A ban takes them off every table and stops them posting. You can lift it.'
      }
    </p>
    ${button(isBanned ? 'Lift the ban' : 'Ban', () => desk.run(change))}
  </div>`;
}

function scoreView(desk: Desk, { id: player, name }: PlayerView, score: ScoreRow): View {
  const { date, strokes, replay, isRemoved } = score;
  const isEvidence = desk.fairPlay.verdicts.get(player)?.replays.includes(replay);
  const title = `${name}, ${sayDate(date)}`;
  const change = async (): Promise<string> => {
    await act({ action: isRemoved ? 'restore' : 'remove', player, date });
    return `${isRemoved ? 'Restored' : 'Removed'} the score of ${sayDate(date)}.`;
  };
  return html`<tr>
    <th scope="row" class="who">
      ${sayDate(date)} ${isRemoved ? tag('Removed') : isEvidence ? tag('Marked', 'flag') : nothing}
    </th>
    <td>
      ${isRemoved ? html`<s>${sayStrokes(strokes)}</s>` : html`<strong>${sayStrokes(strokes)}</strong>`}
    </td>
    <td class="actions">
      ${button('Watch', () => desk.show({ watching: { title, replay } }))}
      ${button(isRemoved ? 'Restore' : 'Remove', () => desk.run(change))}
    </td>
  </tr>`;
}

function scoresView(desk: Desk, player: PlayerView): View {
  const { scores, hasMore } = player;
  if (!scores.length) return nothing;
  return html`<h3>Strokes</h3>
    <table>
      ${scores.map((score) => scoreView(desk, player, score))}
    </table>
    ${hasMore ? button('Show more', () => desk.go({ scoresTop: scores.length + PAGE })) : nothing}`;
}

function nameView(desk: Desk, { id: player, name }: PlayerView): View {
  const rename = async (name: string): Promise<string> => {
    await act({ action: 'rename', player, name });
    return 'Renamed. The player cannot change it back.';
  };
  return html`<form class="field" @submit=${onSubmit((text) => desk.run(() => rename(text)))}>
    <label>Name<input name="text" required .value=${name} spellcheck="false" /></label>
    <button>Rename</button>
  </form>`;
}

function linkView(desk: Desk, { id: player, name, kind, hasLink, browsers }: PlayerView): View {
  if (kind === 'account') return nothing;
  const link = desk.links.all.find(({ id }) => id === player);
  const make = (action: 'new-link' | 'make-member') => () =>
    desk.run(async () => desk.links.add([await act<PrivateLink>({ action, player })]));
  const work = async (): Promise<string> => {
    await act({ action: 'withdraw', player });
    desk.links.forget([player]);
    return 'Withdrawn. Make a new link to let them back in.';
  };
  const text = `The link will stop working, and every browser that plays as ${name} will be signed out. Their scores stay.`;
  const withdraw = (): void => desk.show({ question: { text, yes: 'Withdraw', work } });
  return html`<p class="note">
      ${name} plays on ${sayCount(browsers, 'browser')}. A new link gives their name and scores to
      whoever opens it, and ends any earlier link.
    </p>
    ${link ? linkField(desk, link) : nothing}
    <div class="buttons">
      ${button('New link', make('new-link'))}
      ${kind === 'guest' ? button('Make a member', make('make-member')) : nothing}
      ${hasLink || browsers ? button('Withdraw', withdraw) : nothing}
    </div>`;
}

function eraseView(desk: Desk, { id: player, name }: PlayerView): View {
  const work = async (): Promise<string> => {
    await act({ action: 'erase', player });
    desk.links.forget([player]);
    await desk.go({ playerId: undefined });
    return `Erased ${name}.`;
  };
  const text = `This deletes the name, the scores and the saved progress of ${name}. It cannot be undone. Backups that you have made still hold them.`;
  const ask = (): void => desk.show({ question: { text, yes: 'Erase for good', work } });
  return button('Erase this player…', ask);
}

export const playerDialog = (desk: Desk, player: PlayerView): View =>
  dialog(
    'player',
    player.name,
    html`<div class="body">
        <p>${sayStanding(player)}</p>
        ${verdictView(desk, player)} ${banView(desk, player)}
        <details ?open=${!player.scores.length}>
          <summary>Name, private link and erasing</summary>
          <div class="body">
            ${nameView(desk, player)} ${linkView(desk, player)} ${eraseView(desk, player)}
          </div>
        </details>
        ${scoresView(desk, player)}
      </div>
      ${messageView(desk, true)}`,
    () => desk.go({ playerId: undefined }),
  );
