// Runs PHP_CodeSniffer with wordpress/phpcs.xml, and first installs it from Debian if it is missing.
import { spawnSync } from 'node:child_process';
import { installPackages } from './browser.js';

if (spawnSync('phpcs', ['--version']).error) {
  installPackages(['php-codesniffer'], 'This check needs PHP_CodeSniffer.');
}
const { status } = spawnSync('phpcs', ['--standard=wordpress/phpcs.xml'], { stdio: 'inherit' });
process.exit(status ?? 1);
