// Writes dist. With --no-types it leaves out the type declarations.
import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { build } from 'vite';
import { hashOfSources, STAMP } from './stale.js';

const sources = hashOfSources();

// What an earlier build left would be packed with the rest.
rmSync('dist', { recursive: true, force: true });

await build({ logLevel: 'warn' });
await build({ logLevel: 'warn', mode: 'engine' });
await build({ logLevel: 'warn', mode: 'golf-club' });
await import('./build-loader.js');
await import('./build-locales.js');
await import('./build-embed.js');
await import('./build-wordpress.js');
await import('../server/build.js');
writeFileSync(STAMP, sources);

if (!process.argv.includes('--no-types')) {
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  execFileSync(process.execPath, [tsc], { stdio: 'inherit' });
}
