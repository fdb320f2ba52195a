// People who use the site by plain requests, which are far quicker than a browser.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../server.js';

export const ZIP = join(ROOT, 'dist/golf-solitaire-wordpress.zip');

export const block = (settings) => `<!-- wp:golf-solitaire/game ${JSON.stringify(settings)} /-->`;

/** The first group of a pattern in some HTML, as the text that it stands for. */
export function find(html, pattern) {
  assert.match(html, pattern);
  return pattern.exec(html)[1].replace(/&(amp|#038);/g, '&');
}

/** A guest, or a user who has signed in. `ask` sends their cookies, and `call` their nonce too. */
export async function person({ origin }, login) {
  let cookie = '';
  const ask = (address, { headers, ...options } = {}) =>
    fetch(new URL(address, `${origin}/wp-admin/`), { ...options, headers: { cookie, ...headers } });
  const read = async (address, options) => (await ask(address, options)).text();
  if (login) {
    const body = new URLSearchParams({ log: login, pwd: login });
    const { headers } = await ask('/wp-login.php', { method: 'POST', body, redirect: 'manual' });
    cookie = headers
      .getSetCookie()
      .map((line) => line.split(';')[0])
      .join('; ');
  }
  let nonce;
  async function call(address, { headers, ...options } = {}) {
    nonce ??= login ? await read('admin-ajax.php?action=rest-nonce') : undefined;
    return ask(address, {
      ...options,
      headers: { ...(nonce && { 'X-WP-Nonce': nonce }), ...headers },
    });
  }
  async function send(method, address, value, headers) {
    const response = await call(address, {
      method,
      body: JSON.stringify(value),
      headers: { 'content-type': 'application/json', ...headers },
    });
    return { ...(await response.json()), http: response.status };
  }
  /** Publishes a post, or changes one, through the API that the editor uses. */
  async function publish(content, id = '', fields = {}) {
    const post = { title: 'Golf', status: 'publish', content, ...fields };
    const answer = await send('POST', `/?rest_route=/wp/v2/posts/${id}`, post);
    assert.ok(answer.link, answer.message);
    return answer;
  }
  return { ask, read, call, send, publish };
}

export async function installPlugin(admin) {
  const form = await admin.read('plugin-install.php?tab=upload');
  const body = new FormData();
  body.set('_wpnonce', find(form, /wp-upload-form.*?name="_wpnonce" value="(\w+)"/s));
  body.set('pluginzip', new Blob([readFileSync(ZIP)]), 'golf-solitaire.zip');
  const page = await admin.read('update.php?action=upload-plugin', { method: 'POST', body });
  await admin.read(find(page, /href="(plugins\.php\?action=activate[^"]+)"/));
}

/** Where a post's leaderboard sends its requests. */
export const boardOf = (post) => find(post.content.rendered, /<golf-leaderboard src="([^"]+)"/);
