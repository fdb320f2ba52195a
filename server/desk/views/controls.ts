import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { Flag } from '../../../src/engine.js';
import type { PlayerSummary } from '../answers.js';
import { PAGE, type Desk } from '../desk.js';

export type View = TemplateResult | typeof nothing;

const FLAGS: Record<Flag, string> = {
  'knew-the-stock': 'Knew the stock?',
  'followed-the-caddie': 'Followed the caddie?',
};

export const button = (label: string, press: () => unknown, look = ''): View =>
  html`<button type="button" class=${look} @click=${press}>${label}</button>`;

export const choices = <Value extends string>(
  labels: Record<Value, string>,
  chosen: Value,
  choose: (value: Value) => unknown,
): View[] =>
  (Object.keys(labels) as Value[]).map(
    (value) =>
      html`<button type="button" aria-pressed=${value === chosen} @click=${() => choose(value)}>
        ${labels[value]}
      </button>`,
  );

/** A listener for a form whose one field is named `text`. */
export const onSubmit =
  (take: (text: string, form: HTMLFormElement) => unknown) =>
  (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    take(new FormData(form).get('text') as string, form);
  };

export const tag = (label: string, look = ''): View =>
  html`<span class="tag ${look}">${label}</span>`;

export function flagTag({ fairPlay }: Desk, id: string): View {
  const verdict = fairPlay.verdicts.get(id);
  return verdict ? tag(FLAGS[verdict.flag], 'flag') : nothing;
}

export const playerButton = (desk: Desk, { id, name }: PlayerSummary): View =>
  html`<button
    type="button"
    class="name"
    @click=${() => desk.go({ playerId: id, scoresTop: PAGE })}
  >
    <bdi>${name}</bdi>
  </button>`;

export const moreButton = (desk: Desk, shown: number, count: number): View =>
  shown < count ? button('Show more', () => desk.go({ top: shown + PAGE })) : nothing;

/** Always in the page, since a screen reader announces only what changes inside it. */
export const messageView = ({ message }: Desk, isHere: boolean): View =>
  html`<div class="message" role="status">
    ${isHere && message ? html`<p class=${message.isError ? 'error' : ''}>${message.text}</p>` : nothing}
  </div>`;

/** The dialog is given to `ref` before it is in the page. */
const showModal = (dialog?: Element): void =>
  queueMicrotask(() => (dialog as HTMLDialogElement | undefined)?.showModal());

export const dialog = (look: string, title: string, body: View, closed: () => unknown): View =>
  html`<dialog class=${look} aria-label=${title} ${ref(showModal)} @close=${closed}>
    <form class="band" method="dialog">
      <h2><bdi>${title}</bdi></h2>
      <button>${look === 'question' ? 'Cancel' : 'Close'}</button>
    </form>
    ${body}
  </dialog>`;
