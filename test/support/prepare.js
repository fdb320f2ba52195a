// Vitest runs this before the tests of a project that reads the built files.
import { chromePath } from '../../scripts/browser.js';
import { buildIfStale } from '../../scripts/stale.js';

export function setup({ name }) {
  buildIfStale({ types: name === 'package' });
  // Installs the browser if it is missing, before several workers look for it at once.
  chromePath();
}
