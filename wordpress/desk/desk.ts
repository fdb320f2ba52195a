// The script of the Golf scores screen.
import { judgeTable } from './fair-play.js';
import { showReplay } from './replay-dialog.js';

document.addEventListener('click', ({ target }) => {
  const { replay, title } =
    (target as Element).closest<HTMLElement>('[data-replay]')?.dataset ?? {};
  if (replay && title) showReplay(replay, title);
});

const section = document.querySelector<HTMLElement>('.golf-fair-play');
if (section) void judgeTable(section);
