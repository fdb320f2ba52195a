import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'vitest';
import { findCommand, installPackages } from '../../scripts/browser.js';
import { SERVED_TAGS } from '../support/language-tags.js';

test('the plugin picks the language that the game does', () => {
  if (!findCommand('php')) installPackages(['php-cli'], 'This test needs PHP.');
  const files = SERVED_TAGS.flatMap(([file]) => file ?? []);
  const tags = SERVED_TAGS.flatMap(([, served]) => served);
  // The file needs only these three things of WordPress and the plugin.
  const code = `namespace GolfSolitaire;
    define('ABSPATH', '.');
    const PLUGIN_FILE = '.';
    function wp_json_file_decode() { return array_flip(${JSON.stringify(files)}); }
    require 'wordpress/plugin/includes/languages.php';
    echo json_encode(array_map(fn ($tag) => bundled_language_for($tag), ${JSON.stringify(tags)}));`;
  assert.deepEqual(
    JSON.parse(execFileSync('php', ['-r', code])),
    SERVED_TAGS.flatMap(([file, served]) => served.map(() => file ?? null)),
  );
});
