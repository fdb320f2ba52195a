// Under `npm run coverage`, notes which of the built code each page runs. See scripts/coverage.js.
import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const FOLDER = process.env.GOLF_COVERAGE;

export async function startCoverage(page) {
  if (FOLDER) await page.coverage.startJSCoverage({ resetOnNavigation: false });
}

export async function saveCoverage(page) {
  if (!FOLDER) return;
  // A page may have been closed by its test, or opened by another page.
  const scripts = await page.coverage.stopJSCoverage().catch(() => []);
  const ours = scripts.flatMap(({ url, functions }) => {
    const [name] = /golf-[\w.-]+\.js$/.exec(url) ?? [];
    return name ? { url: name, functions } : [];
  });
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(join(FOLDER, `${randomUUID()}.json`), JSON.stringify({ result: ours }));
}
