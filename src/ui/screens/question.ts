import { html, type TemplateResult } from 'lit';
import type { Question } from '../state/extras.js';
import { button } from '../widgets/controls.js';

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
