import { html, nothing } from 'lit';
import type { ClubView } from '../answers.js';
import type { Desk } from '../desk.js';
import { act, download } from '../requests.js';
import { button, onSubmit, type View } from './controls.js';
import { fileNameOf, sayDate, sayList } from './words.js';

function settingsView({ today, timeZone, changes, guests, accounts }: ClubView): View {
  const now = changes.findLast(({ from }) => from <= today) ?? changes[0];
  const next = changes.slice(1).find(({ from }) => from > today);
  const posters = ['Members', accounts && 'signed-in readers', guests && 'guests'];
  const facts = {
    Today: `${sayDate(today)} in ${timeZone}`,
    Rule: now.rule,
    Difficulty: now.difficulty,
    'Who may post': sayList(posters.filter((who) => who !== false)),
  };
  return html`<section class="sheet">
    <h2>The daily</h2>
    <dl>
      ${Object.entries(facts).map(
        ([name, value]) =>
          html`<dt>${name}</dt>
            <dd>${value}</dd>`,
      )}
    </dl>
    ${
      next
        ? html`<p class="warning">
            From ${sayDate(next.from)} the rule is ${next.rule} and the difficulty is
            ${next.difficulty}. Today keeps its cards.
          </p>`
        : nothing
    }
    <p class="note">These are set by the command that starts the club.</p>
  </section>`;
}

function gamePageView(desk: Desk, { gamePage }: ClubView): View {
  const save = async (address: string): Promise<string> => {
    await act({ action: 'set-game-page', address });
    return 'Saved. Links that you have already sent lead there too.';
  };
  return html`<section class="sheet">
    <h2>Where members play</h2>
    <p>
      Private links lead to
      <a href=${gamePage || './'} target="_blank"
        >${gamePage ? 'your page' : 'the club’s own page'}</a
      >.
    </p>
    <form class="field" @submit=${onSubmit((address) => desk.run(() => save(address)))}>
      <label>
        A page of your own that has the game and its board
        <input
          name="text"
          inputmode="url"
          autocapitalize="off"
          spellcheck="false"
          placeholder="https://example.com/golf/"
          .value=${gamePage}
        />
      </label>
      <button>Save</button>
    </form>
  </section>`;
}

function backupView(desk: Desk, club: ClubView): View {
  const save = (): Promise<void> =>
    download(fileNameOf(club, `backup ${club.today}.jsonl.gz`), { view: 'backup' });
  return html`<section class="sheet">
    <h2>Backup</h2>
    <p>
      One file with every player, score and saved game. Keep it private. To bring it back, add
      <code>--restore FILE</code> to the command for a new club.
    </p>
    ${button('Download a backup', () => desk.run(save), 'primary')}
  </section>`;
}

function deskLinkView(desk: Desk): View {
  const work = async (): Promise<string> => {
    const { key } = await act<{ key: string }>({ action: 'new-desk-key' });
    history.replaceState(null, '', `#${key}`);
    return 'The new link is in the address bar. Bookmark it now.';
  };
  const text =
    'The link that you have now will stop working, for you and for anyone else who has it.';
  return html`<section class="sheet">
    <h2>This desk’s link</h2>
    <p>
      Anyone who has this page’s whole address can run the club. Bookmark it, and replace it if
      somebody else may have seen it.
    </p>
    ${button('Replace the link…', () => desk.show({ question: { text, yes: 'Replace it', work } }))}
  </section>`;
}

export const clubTab = (desk: Desk, club: ClubView): View =>
  html`${settingsView(club)} ${gamePageView(desk, club)} ${backupView(desk, club)}
  ${deskLinkView(desk)}`;
