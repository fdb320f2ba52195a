import type { HoleResult } from 'golf-solitaire';
import { ask } from './ask.js';
import { sayDate } from './dates.js';
import { Refusal } from './refusal.js';
import type { Scorecard, Scorecards } from './scorecards.js';
import type { Receipt } from './types.js';

const GONE = 410;

const form = document.querySelector('form')!;
const fields = form.querySelector('fieldset')!;
const nameField = form.querySelector('input')!;
const button = form.querySelector('button')!;
const status = form.querySelector('output')!;
/** Shown on the game's result sheet, since on a phone the form is out of sight. */
const shortcut = document.querySelector<HTMLElement>('#shortcut')!;

const describe = ({ strokes, date }: Scorecard): string => `Your ${strokes} for ${sayDate(date)}`;

/** Takes each first attempt from the game to the board, once. */
export class EntryForm {
  readonly #cards: Scorecards;
  readonly #onEntered: (date: string) => void;
  #isSending = false;
  /** Why the last post was refused. */
  #refusal = '';

  constructor(cards: Scorecards, onEntered: (date: string) => void) {
    this.#cards = cards;
    this.#onEntered = onEntered;
    nameField.value ||= cards.all.findLast((card) => card.name)?.name ?? '';
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      void this.#send();
    });
    shortcut.addEventListener('click', async () => {
      if (document.fullscreenElement) await document.exitFullscreen();
      form.scrollIntoView({ block: 'center' });
      (nameField.value ? button : nameField).focus();
    });
    addEventListener('storage', () => this.#show());
    this.#show();
  }

  offer({ mode, attempt, seed: date, strokes, replay }: HoleResult): void {
    if (mode !== 'daily' || attempt !== 1 || this.#cards.on(date)) return;
    this.#cards.keep({ date, strokes, replay });
    this.#refusal = '';
    this.#show();
  }

  get #waiting(): Scorecard | undefined {
    return this.#cards.all.findLast((card) => !card.outcome);
  }

  async #send(): Promise<void> {
    const card = this.#waiting;
    if (!card || this.#isSending) return;
    // A post that got no answer may have arrived. Under another name it would be entered twice.
    const name = card.name ?? nameField.value;
    this.#cards.keep({ ...card, name });
    [this.#isSending, this.#refusal] = [true, ''];
    this.#show();
    try {
      const receipt = await ask<Receipt>('scores', { name, result: { replay: card.replay } });
      this.#cards.keep({ ...card, name: receipt.name, outcome: 'entered' });
      this.#onEntered(receipt.date);
    } catch (error) {
      if (error instanceof Refusal) {
        this.#refusal = `Not entered. ${error.message}`;
        const outcome = error.status === GONE ? 'too-late' : undefined;
        this.#cards.keep({ ...card, name: undefined, outcome });
      }
    }
    this.#isSending = false;
    this.#show();
  }

  #show(): void {
    const waiting = this.#waiting;
    fields.hidden = shortcut.hidden = !waiting;
    nameField.readOnly = !!waiting?.name;
    if (waiting?.name) nameField.value = waiting.name;
    // Not `disabled`, which would drop the focus.
    button.ariaDisabled = `${this.#isSending}`;
    button.textContent = this.#isSending ? 'Posting…' : waiting?.name ? 'Send again' : 'Post score';
    status.value = [this.#refusal, this.#progress(waiting)].join(' ').trim();
    status.classList.toggle('problem', !this.#isSending && !!(this.#refusal || waiting?.name));
  }

  #progress(waiting?: Scorecard): string {
    const card = waiting ?? this.#cards.all.at(-1);
    if (!card) return 'Finish today’s hole to post a score. You have one try, with no undo.';
    if (card.outcome === 'entered') return `${describe(card)} is on the board.`;
    if (card.outcome === 'too-late') return `${describe(card)} came after that board closed.`;
    if (this.#isSending) return `${describe(card)} is on its way…`;
    if (card.name)
      return `The board did not answer. ${describe(card)} is kept here: send it again.`;
    return `${describe(card)} is not posted yet.`;
  }
}
