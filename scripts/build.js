import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { build } from 'vite';

// What an earlier build left would be packed with the rest.
rmSync('dist', { recursive: true, force: true });

await build({ logLevel: 'warn' });
await build({ logLevel: 'warn', mode: 'engine' });
await build({ logLevel: 'warn', mode: 'golf-club' });
await build({ logLevel: 'warn', configFile: 'vite.server.config.ts' });
await import('./build-locales.js');
await import('./build-embed.js');
await import('./build-wordpress.js');
const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
execFileSync(process.execPath, [tsc], { stdio: 'inherit' });
