import { chromium } from 'playwright-core';
import { CHROME_FLAGS, chromePath } from '../../scripts/browser.js';
import { startCoverage } from './coverage.js';
import { EVENTS } from './events.js';
import { GREEDY_SCRIPT } from './greedy.js';

export const SIZES = [
  { width: 320, height: 568 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 1280, height: 800 },
];

export const launch = (args = [], choice) =>
  chromium.launch({ executablePath: chromePath(choice), args: [...CHROME_FLAGS, ...args] });

/** Opens a page that keeps its console errors in `page.errors`, and game events for `heard`. */
export async function open(context, url) {
  const page = await context.newPage();
  page.setDefaultTimeout(15_000);
  page.errors = [];
  page.on('pageerror', (error) => page.errors.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && page.errors.push(message.text()));
  await page.addInitScript(GREEDY_SCRIPT);
  await page.addInitScript((types) => {
    const events = (window.heardEvents = []);
    for (const type of types) {
      addEventListener(type, ({ detail, target }) => events.push({ type, detail, id: target.id }));
    }
  }, EVENTS);
  await startCoverage(page);
  await page.goto(url);
  return page;
}

/** The details of the events of one type since the page or frame loaded. */
export const heard = (page, type) =>
  page.evaluate(
    (wanted) => window.heardEvents.filter((e) => e.type === wanted).map((e) => e.detail),
    type,
  );

/** Headless tabs are always visible, so this stands in for switching away and back. */
export const setVisible = (page, visible) =>
  page.evaluate(
    (value) => {
      Object.defineProperty(document, 'visibilityState', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    },
    visible ? 'visible' : 'hidden',
  );
