import type { HoleResult } from 'golf-solitaire';
import type { Entry, Standings } from './board.js';

const game = document.createElement('golf-solitaire');
const form = document.querySelector('form')!;
const button = document.querySelector('button')!;
const status = document.querySelector('output')!;

let result: HoleResult | undefined;

async function ask<Answer>(options?: RequestInit): Promise<Answer> {
  const response = await fetch('scores', options);
  const answer: unknown = await response.json();
  if (!response.ok) throw new Error((answer as { error: string }).error);
  return answer as Answer;
}

function rowOf({ name, strokes }: Entry, index: number): HTMLTableRowElement {
  const row = document.createElement('tr');
  // As text, never as markup: names come from strangers.
  for (const value of [index + 1, name, strokes]) row.insertCell().textContent = `${value}`;
  return row;
}

async function showStandings(): Promise<void> {
  const { deal, rule, entries } = await ask<Standings>();
  Object.assign(game, { seed: deal, rule, disable: 'hint review menu share storage' });
  if (!game.isConnected) document.querySelector('main')!.prepend(game);
  document.querySelector('tbody')!.replaceChildren(...entries.map(rowOf));
}

async function postScore(): Promise<void> {
  const entry = await ask<Entry>({
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ name: new FormData(form).get('name'), result }),
  });
  button.disabled = true;
  await showStandings();
  status.value = `Verified. Strokes: ${entry.strokes}.`;
}

function showFailure(error: Error): void {
  status.value = error.message;
}

game.addEventListener('hole-complete', ({ detail }) => {
  result = detail;
  button.disabled = false;
  status.value = `Strokes: ${detail.strokes}. Post your score to enter the board.`;
});

form.addEventListener('submit', (event) => {
  event.preventDefault();
  postScore().catch(showFailure);
});

showStandings().catch(showFailure);
