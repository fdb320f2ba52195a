// What people do in WordPress's own screens.
import { join } from 'node:path';
import { open } from '../site.js';

/** Set SCREENSHOTS to a folder, to see what the test sees. */
export const screenshot = (page, name) =>
  process.env.SCREENSHOTS &&
  page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`), fullPage: true });

export const signIn = ({ request }, user) =>
  request.post('/wp-login.php', { form: { log: user, pwd: user }, maxRedirects: 0 });

/** A browser context for a visitor, or logged in as `user`. It can reach only the test site. */
export async function contextFor(browser, { origin }, user) {
  const context = await browser.newContext({
    baseURL: origin,
    viewport: { width: 1280, height: 900 },
  });
  await context.route(
    (url) => url.origin !== origin,
    (route) => route.abort(),
  );
  if (user) await signIn(context, user);
  return context;
}

export async function uploadPlugin(admin, zip) {
  const page = await open(admin, '/wp-admin/plugin-install.php?tab=upload');
  await page.locator('#pluginzip').setInputFiles(zip);
  await page.getByRole('button', { name: 'Install Now' }).click();
  await page.getByRole('link', { name: 'Activate Plugin' }).click();
  await page.getByText('Plugin activated.').waitFor();
  return page;
}

const titleIn = (canvas) => canvas.getByRole('textbox', { name: 'Add title' });

/** The page has `canvas`, where the post is: a frame in a current WordPress, and else itself. */
export async function openEditor(author, address = '/wp-admin/post-new.php') {
  const page = await open(author, 'about:blank');
  // A current editor is some megabytes of script, which a busy machine is slow to load.
  page.setDefaultTimeout(60_000);
  await page.goto(address);
  const frame = page.locator('iframe[name=editor-canvas]');
  await frame.or(titleIn(page)).waitFor();
  page.canvas = (await frame.count()) ? frame.contentFrame() : page;
  await titleIn(page.canvas).waitFor();
  return page;
}

/** Titles a new post, and leaves the caret in its first paragraph. */
export async function startPost(author, title) {
  const page = await openEditor(author);
  await titleIn(page.canvas).fill(title);
  await page.keyboard.press('Enter');
  await page.canvas.locator('[data-type="core/paragraph"].is-selected').waitFor();
  return page;
}

/** Returns the post's address. */
export async function pressPublish(page) {
  await page.getByRole('button', { name: 'Publish', exact: true }).click();
  const panel = page.locator('.editor-post-publish-panel');
  await panel.getByRole('button', { name: 'Publish', exact: true }).click();
  return panel.getByRole('link', { name: 'View Post' }).getAttribute('href');
}

/** Publishes through the API that the editor uses, with the same filters. Returns the address. */
export async function publish({ request }, content) {
  const nonce = await (await request.get('/wp-admin/admin-ajax.php?action=rest-nonce')).text();
  const response = await request.post('/?rest_route=/wp/v2/posts', {
    headers: { 'X-WP-Nonce': nonce },
    data: { title: 'Golf', status: 'publish', content },
    failOnStatusCode: true,
  });
  return (await response.json()).link;
}
