import { LONGEST_TEXT } from '../src/engine/text.js';
import { adoptSnippet } from './adopt-snippet.js';
import type { Change, Choose } from './choices.js';
import { find } from './dom.js';
import { readSnippet } from './read-snippet.js';
import { hasChallenge, isReplay } from './replay.js';

function read(text: string): { change?: Change; report: string } {
  if (text.length > LONGEST_TEXT) {
    return { report: 'That is over 100,000 characters. Paste only the game’s part of the page.' };
  }
  if (hasChallenge(text) || isReplay(text)) {
    const change = { mode: 'replay', replay: text.trim(), hole: '1', at: '', puzzle: '' };
    return { change, report: 'Your replay is loaded.' };
  }
  const pasted = readSnippet(text);
  if (!pasted) {
    return {
      report:
        'There is no game in that. A snippet has <golf-solitaire>, the game’s iframe or [golf_solitaire] in it.',
    };
  }
  const { change, problems } = adoptSnippet(pasted);
  return { change, report: ['Your snippet is loaded.', ...problems].join(' ') };
}

export function pastePanel(choose: Choose): void {
  find('#load').addEventListener('click', () => {
    const { change, report } = read(find<HTMLTextAreaElement>('#earlier').value);
    const status = find('#earlier-status');
    status.textContent = report;
    status.classList.toggle('fault', !change);
    if (change) choose(change);
  });
}
