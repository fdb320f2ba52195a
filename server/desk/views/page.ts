import { html, nothing } from 'lit';
import { PAGE, type Desk, type Place, type Question } from '../desk.js';
import { clubTab } from './club-tab.js';
import { button, choices, dialog, messageView, type View } from './controls.js';
import { playerDialog } from './player-dialog.js';
import { playersTab } from './players-tab.js';
import { tablesTab } from './tables-tab.js';
import { titleOf } from './words.js';

const TABS = { tables: tablesTab, players: playersTab, club: clubTab };
const TAB_LABELS = { tables: 'Tables', players: 'Players', club: 'Club' };

const LOCKED = html`<section class="sheet">
  <h2>This link does not open the desk</h2>
  <p>It may have been cut short, or replaced by a newer one.</p>
  <p>
    To get a new link, run the command that starts the club once more, with
    <code>--new-desk-link</code> at the end. The club can keep running meanwhile.
  </p>
</section>`;

const replayDialog = (desk: Desk, { title, replay }: Required<Place>['watching']): View =>
  dialog(
    'replay',
    title,
    html`<golf-solitaire
      replay=${replay}
      at="0"
      theme="auto"
      disable="storage share fullscreen"
    ></golf-solitaire>`,
    () => desk.show({ watching: undefined }),
  );

function questionDialog(desk: Desk, { text, yes, work }: Question): View {
  const close = (): void => desk.show({ question: undefined });
  const agree = (): void => {
    close();
    void desk.run(work);
  };
  const body = html`<div class="body">
    <p>${text}</p>
    ${button(yes, agree, 'danger')}
  </div>`;
  return dialog('question', 'Are you sure?', body, close);
}

export function pageView(desk: Desk): View {
  const { club, player, place, isLocked } = desk;
  const isOpen = club && !isLocked;
  return html`<header class="band">
      <h1><small>Organiser’s desk</small><bdi>${club ? titleOf(club) : 'Golf Solitaire'}</bdi></h1>
      ${isOpen ? html`<nav>${choices(TAB_LABELS, place.tab, (tab) => desk.go({ tab, top: PAGE }))}</nav>` : nothing}
    </header>
    <main aria-busy=${desk.isBusy}>
      ${isOpen ? TABS[place.tab](desk, club) : isLocked ? LOCKED : nothing}
    </main>
    ${messageView(desk, !player)} ${isOpen && player ? playerDialog(desk, player) : nothing}
    ${place.watching ? replayDialog(desk, place.watching) : nothing}
    ${place.question ? questionDialog(desk, place.question) : nothing}`;
}
