// The server's tarball, used as its two pages in the docs say.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serializeSigned } from 'hono/utils/cookie';
import { it } from 'vitest';
import { packServer } from '../../scripts/pack.js';
import { excuseRequests } from '../support/club-site.js';
import { finish } from '../support/club.js';
import { docSnippet } from '../support/doc-snippets.js';
import { button, TALL } from '../support/leaderboard.js';
import { emptyFolder, run, TSC, writeFiles } from '../support/project.js';
import { finishHole, openGame, useSite } from '../support/site.js';

const site = useSite();
const env = {
  ...process.env,
  PORT: '0',
  COOKIE_SECRET: 'secret',
  npm_config_prefer_offline: 'true',
};

function folderWithTarball() {
  const [folder, { name, bytes }] = [emptyFolder(), packServer()];
  writeFileSync(join(folder, name), bytes);
  return folder;
}

/** Resolves to what the server prints as it starts. */
async function startIn(t, cwd, command) {
  // In a group of its own, so that the server ends with its shell.
  const stdio = ['ignore', 'pipe', 'inherit'];
  const server = spawn(command, { cwd, env, stdio, shell: true, detached: true });
  t.onTestFinished(() => server.exitCode ?? process.kill(-server.pid));
  return `${await Promise.race([once(server.stdout, 'data'), once(server, 'close')])}`;
}

it('starts a members-only league with the guide’s command, and a member posts', async (t) => {
  const printed = await startIn(t, folderWithTarball(), docSnippet('guides/league.md', 'npx'));
  const desk = await site.visit(/http\S+desk#\w+/.exec(printed)[0]);
  await desk.getByLabel('Their names').fill('Ann');
  await button(desk, 'Add, and make their links').click();
  const link = await desk.getByRole('textbox', { name: 'Ann', exact: true }).inputValue();

  const player = await site.player(TALL);
  const game = await openGame(player, link);
  excuseRequests(game.page());
  await button(game, 'Continue').click();
  await game.page().waitForFunction(() => document.querySelector('golf-solitaire').profile);
  await game.evaluate((element) => element.updateComplete);
  await finishHole(game);
  await game.getByRole('button', { name: /^Post/ }).click();
  await game.page().locator('[part~=own-row]').getByText('Ann').waitFor();
  await button(desk, 'Tables').click();
  await button(desk.getByRole('table'), 'Ann').waitFor();
});

it('mounts in the reference’s app, which says who is signed in', async (t) => {
  const folder = folderWithTarball();
  const snippet = (text) => docSnippet('reference/club-server.md', text);
  writeFiles(folder, {
    'package.json': '{"type": "module"}',
    'app.js': snippet('openClub('),
    'types.ts': `import { openClub } from 'golf-solitaire-club';
      const answer: Response = await (await openClub()).fetch(new Request(''), { account: 7 });
      // @ts-expect-error
      await openClub({ rule: 'any' });`,
  });
  await run(
    folder,
    ...snippet('npm install').trim().split(' '),
    '--prefer-offline',
    '--ignore-scripts',
  );
  await run(folder, 'node', TSC, '--noEmit', '--strict', '--module', 'nodenext', 'types.ts');
  const [address] = /http\S+/.exec(await startIn(t, folder, 'node app.js'));

  const { today } = await (await fetch(`${address}scores?about=today`)).json();
  const result = finish({ date: today, club: { series: 'Harbour Golf', rule: 'standard' } });
  const post = async (secret) => {
    const cookie = (await serializeSigned('user', 'ann', secret)).split(';')[0];
    const headers = { cookie, 'content-type': 'application/json' };
    const body = JSON.stringify({ name: 'Ann', result });
    return (await fetch(`${address}scores`, { method: 'POST', headers, body })).status;
  };
  assert.deepEqual([await post('another secret'), await post('secret')], [401, 201]);
  const page = await site.visit(address, TALL);
  excuseRequests(page);
  await page.locator('golf-leaderboard [part~=row]').getByText('Ann').waitFor();
});
