import { html, nothing } from 'lit';
import type { ClubView, NewMembers, PlayerRow } from '../answers.js';
import { PAGE, type Desk } from '../desk.js';
import { act } from '../requests.js';
import { button, flagTag, moreButton, onSubmit, playerButton, tag, type View } from './controls.js';
import { newLinksView } from './links.js';
import { sayCount, sayDate } from './words.js';

const KINDS = { member: 'Member', guest: 'Guest', account: 'Account' };

export function sayStanding({ kind, hasLink, hasJoined, browsers, lastPlayed }: PlayerRow): string {
  const played = lastPlayed ? `last played ${sayDate(lastPlayed)}` : 'has not played';
  const link = hasJoined ? 'signed out' : 'link not opened';
  const wayIn = kind === 'account' || browsers ? '' : hasLink ? link : 'has no link';
  return [KINDS[kind], wayIn, wayIn && !lastPlayed ? '' : played].filter(Boolean).join(' · ');
}

function addMembersView(desk: Desk): View {
  const add = async (names: string, form: HTMLFormElement): Promise<string> => {
    const { added, refused } = await act<NewMembers>({ action: 'add-members', names });
    desk.links.add(added);
    desk.refusedNames = refused;
    // What was refused stays in the field, to be mended.
    form.querySelector('textarea')!.value = refused.map(({ line }) => `${line}\n`).join('');
    const rest = refused.length ? ` ${sayCount(refused.length, 'name')} could not be added.` : '';
    return `Added ${sayCount(added.length, 'member')}.${rest}`;
  };
  return html`<form
    class="sheet"
    @submit=${onSubmit((names, form) => desk.run(() => add(names, form)))}
  >
    <h2>Add members</h2>
    <label>
      Their names, one on each line, as the board should show them
      <textarea name="text" rows="4" required spellcheck="false"></textarea>
    </label>
    ${desk.refusedNames.map(
      ({ line, reason, id }) =>
        html`<p class="warning">
          <span
            ><strong><bdi>${line}</bdi>:</strong> ${reason}</span
          >
          ${id ? button('Open', () => desk.go({ playerId: id })) : nothing}
        </p>`,
    )}
    <button class=${desk.links.all.length ? '' : 'primary'}>Add, and make their links</button>
  </form>`;
}

function listView(desk: Desk): View {
  const { players = [], count = 0 } = desk.players ?? {};
  const search = ({ target }: Event): Promise<void> =>
    desk.go({ search: (target as HTMLInputElement).value, top: PAGE });
  return html`<section class="sheet">
    <h2>${desk.players ? sayCount(count, 'player') : 'Players'}</h2>
    <label>Find by name<input type="search" value=${desk.place.search} @input=${search} /></label>
    <ul class="rows">
      ${players.map(
        (player) =>
          html`<li>
            ${playerButton(desk, player)} ${player.isBanned ? tag('Banned') : nothing}
            ${flagTag(desk, player.id)}
            <span class="note">${sayStanding(player)}</span>
          </li>`,
      )}
    </ul>
    ${moreButton(desk, players.length, count)}
  </section>`;
}

export const playersTab = (desk: Desk, club: ClubView): View =>
  html`${addMembersView(desk)} ${newLinksView(desk, club)}
  ${club.hasPlayers ? listView(desk) : nothing}`;
