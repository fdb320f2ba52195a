// What a test does with a page that has a game and a <golf-leaderboard>.
import { dailyTag } from './club-site.js';

export const BOARD = '<golf-leaderboard for="game" src="/club"></golf-leaderboard>';
export const PAGE = dailyTag() + BOARD;
/** As on a phone, where the board is out of sight of the game. */
export const LONG_PAGE = `${dailyTag()}<p style="height: 200vh"></p>${BOARD}`;
export const TALL = { viewport: { width: 390, height: 1400 } };

export const boardIn = (page) => page.locator('golf-leaderboard');
export const says = (page, text) => boardIn(page).getByText(text).waitFor();
export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const footnote = (game, hasText) => game.locator('.footnote', { hasText }).waitFor();
export const posts = ({ requests }) => requests.filter(({ method }) => method === 'POST');

export const rowsOf = async (page) =>
  (await boardIn(page).locator('[part~=row]').allInnerTexts()).map((row) =>
    row.replace(/\s+/g, ' ').trim(),
  );

/** Types a name on the game's result, and posts. */
export async function postAs(game, name) {
  const field = game.getByRole('textbox', { name: 'Your name', exact: true });
  await field.fill(name);
  await field.press('Enter');
}

/** Moves the server's clock and a browser's to noon of a day. */
export async function moveTo(date, { club }, player) {
  await club.setClock(`${date}T12:00:00Z`);
  await player?.clock.setSystemTime(`${date}T12:00:00Z`);
}
