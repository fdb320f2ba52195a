// The foot of the board: who is playing, and what they can do about it.
import { html, nothing, type TemplateResult } from 'lit';
import type { Reader } from '../protocol.js';
import type { ClubWords, MessageKey } from '../words.js';
import { nameField, withTypedName } from './posting-view.js';
import { sayTrouble } from './refusals.js';
import type { LeaderboardSession } from './session.js';

const button = (label: string, press: (event: Event) => unknown, look = ''): TemplateResult =>
  html`<button type="button" class=${look} part="button" @click=${press}>${label}</button>`;

function choices(
  { say }: ClubWords,
  { panel }: LeaderboardSession,
  reader: Reader,
): TemplateResult {
  const offers: [isOffered: boolean, label: MessageKey, press: () => unknown][] = [
    [reader.mayName && reader.mayPost, 'changeName', () => panel.show('rename')],
    // An account is carried to another device by signing in.
    [reader.kind !== 'account', 'otherDevice', () => panel.makeLink()],
    [reader.kind === 'member', 'signOut', () => panel.show('sign-out')],
  ];
  return html`<div class="choices">
    ${offers.map(([isOffered, label, press]) => (isOffered ? button(say(label), press) : nothing))}
  </div>`;
}

function renameForm(words: ClubWords, session: LeaderboardSession, name: string): TemplateResult {
  const { panel } = session;
  const rename = withTypedName(async (typed = '') => {
    await panel.rename(typed);
    await session.refresh();
  });
  return html`<form @submit=${rename}>
    ${nameField(words, name)}
    <div class="answers">
      <button class="primary" part="button" aria-disabled=${panel.isBusy}>
        ${words.say('save')}
      </button>
      ${button(words.say('cancel'), () => panel.show())}
    </div>
  </form>`;
}

function deviceLink({ say }: ClubWords, { panel }: LeaderboardSession): TemplateResult {
  const copy = async ({ target }: Event): Promise<void> => {
    const field = (target as Element).closest('form')?.querySelector('input');
    if (!(await panel.copyLink())) field?.select();
  };
  const field = html`<label>
    ${say('deviceLink')}
    <input
      readonly
      dir="ltr"
      .value=${panel.address ?? ''}
      @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
    />
  </label>`;
  return html`<form @submit=${(event: Event) => event.preventDefault()}>
    <p>${say('deviceHelp')}</p>
    ${panel.trouble ? nothing : field}
    <div class="answers" aria-live="polite">
      ${panel.address ? button(say(panel.isCopied ? 'copied' : 'copy'), copy, 'primary') : nothing}
      ${button(say('close'), () => panel.show())}
    </div>
  </form>`;
}

const signOutQuestion = ({ say }: ClubWords, session: LeaderboardSession): TemplateResult =>
  html`<form>
    <p>${say('signOutHelp')}</p>
    <div class="answers">
      ${button(say('signOut'), () => session.signOut(), 'primary')}
      ${button(say('cancel'), () => session.panel.show())}
    </div>
  </form>`;

export function playerView(words: ClubWords, session: LeaderboardSession): unknown {
  const { panel, club } = session;
  const { reader } = club;
  if (!reader?.name) return nothing;
  const { name } = reader;
  const views = {
    rename: () => renameForm(words, session, name),
    device: () => deviceLink(words, session),
    'sign-out': () => signOutQuestion(words, session),
  };
  const [beforeName, afterName] = words.say('playingAsName').split('{name}');
  return html`<div class="player" part="player">
    <p>${beforeName}<bdi>${name}</bdi>${afterName}</p>
    ${panel.open ? views[panel.open]() : choices(words, session, reader)}
    <p class="problem" role="status">${panel.trouble ? sayTrouble(words, panel.trouble) : ''}</p>
  </div>`;
}
