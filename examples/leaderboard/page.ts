import type {} from 'golf-solitaire';
import { ask } from './ask.js';
import { EntryForm } from './entry-form.js';
import { Scorecards } from './scorecards.js';
import { Table } from './table.js';
import type { Club } from './types.js';

/** One try at today's deal, with no way to see the stock first. */
const DISABLED = 'retry undo hint review menu archive';

function start(club: Club): void {
  document.title = document.querySelector('h1')!.textContent = club.series;
  const cards = new Scorecards(club.series);
  const table = new Table(cards);
  const form = new EntryForm(cards, (date) => table.show(date));

  const game = document.createElement('golf-solitaire');
  Object.assign(game, club, { mode: 'daily', disable: DISABLED });
  game.addEventListener('hole-complete', ({ detail }) => form.offer(detail));
  game.append(document.querySelector('#shortcut')!);
  document.querySelector('#game')!.append(game);
}

ask<Club>('club').then(start, () => {
  document.querySelector('output')!.value = 'The board did not answer. Reload to try again.';
});
