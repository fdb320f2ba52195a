import { html, type TemplateResult } from 'lit';
import { demonstrate } from '../../../caddie/demonstration.js';
import { HABITS, type Habit } from '../../../caddie/habits.js';
import { sightAfter } from '../../../caddie/lines.js';
import { reasonFor } from '../../../caddie/reasons.js';
import { countRanks, type Sight } from '../../../caddie/sight.js';
import type { Card } from '../../../engine/cards.js';
import type { Column } from '../../../engine/position.js';
import type { Rule } from '../../../engine/rules.js';
import { cardFace } from '../../art/card.js';
import { describePoint } from '../../messages/explanation.js';
import type { Words } from '../../messages/words.js';
import { ringedFace, roleOf, waysPicture } from '../../widgets/ways.js';

/** Columns are parted by spaces, each with its free card last. */
type Example = [columns: string, waste: Card, stock: string, line: Column[], other: Column[]];

/** The habits that cost most, each on a table where the caddie takes `line` under every rule. */
export const EXAMPLES: Partial<Record<Habit, Example>> = {
  short: ['4C5H6S JD8D QC2H', '7C', '3DJS', [0, 0, 0], [1]],
  spending: ['KS5D QH 8C', 'JS', '4H7DJD', [], [1]],
  setup: ['5S4H3C8D QCJD8S', '7C', '2DTH', [0], [1]],
  stranding: ['3C7DKS 5S4DJH', 'QC', 'TH6C8H', [0], [1]],
};

const cardsIn = (text: string): Card[] => text.match(/../g)!;

export const sightIn = ([columns, waste, stock]: Example, rule: Rule): Sight => ({
  rule,
  columns: columns.split(' ').map(cardsIn),
  waste,
  stock: countRanks(cardsIn(stock)),
  flipped: [],
});

function tinyTable(words: Words, rule: Rule, example: Example): TemplateResult {
  const [, , , line, other] = example;
  const sight = sightIn(example, rule);
  const { columns, waste } = sight;
  const reason = reasonFor(sightAfter(sight, line), sightAfter(sight, other), sight);
  const shown = demonstrate(sight, { line, other, reason });
  const column = (cards: Card[]): TemplateResult =>
    html`<div>${cards.map((card) => ringedFace(card, roleOf(shown, 1, card)))}</div>`;
  return html`<div class="lesson">
      <div class="hand tiny-table">${columns.map(column)}${cardFace(waste)}</div>
      <p>${describePoint(words, shown)}</p>
    </div>
    ${waysPicture(words, shown, 'otherWay')}`;
}

/** What to do in place of each habit that a review can name. */
export const habits = (words: Words, rule: Rule): TemplateResult[] =>
  HABITS.map((habit) => {
    const example = EXAMPLES[habit];
    return html`<h4>${words.say(`cure-${habit}`)}</h4>
      ${example && tinyTable(words, rule, example)}`;
  });
