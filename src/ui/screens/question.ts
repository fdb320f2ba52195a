import { html, type TemplateResult } from 'lit';
import type { Question } from '../state/extras.js';
import type { Actions, View } from '../state/view.js';
import { button } from '../widgets/controls.js';

/** The safe answer to a warning is the main one, since the press that led there may have been a slip. */
export function questionOf(
  { words, helpWarning, question }: View,
  actions: Actions,
): Question | undefined {
  if (!helpWarning) return question;
  const answers = [
    { label: helpWarning.cancel, press: () => actions.answerWarning(false) },
    { label: words.say(helpWarning.about), press: () => actions.answerWarning(true) },
  ];
  return { text: helpWarning.text, answers };
}

/** The focus lands on the text, so that a key meant for the cards answers nothing. */
export const questionSheet = ({ text, answers }: Question): TemplateResult =>
  html`<div class="question">
    <section class="sheet" role="alertdialog" aria-labelledby="question">
      <h2 id="question" tabindex="-1" dir="auto" data-landing>${text}</h2>
      <div class="actions">
        ${answers.map(({ label, press }, at) => button(label, press, at ? '' : 'primary'))}
      </div>
    </section>
  </div>`;
