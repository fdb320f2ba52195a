import 'golf-solitaire';
import type { ClubHeaders, GolfSync } from 'golf-solitaire/club';

const headers: ClubHeaders = async (isStale) => ({ token: isStale ? 'new' : 'old' });
const sync: GolfSync = document.createElement('golf-sync');
const board = document.createElement('golf-leaderboard');
sync.headers = board.headers = headers;
board.game = document.querySelector('golf-solitaire');
board.addEventListener('golf-error', ({ detail }) => detail.code === 'network');
// @ts-expect-error An address is text.
board.src = 8617;
