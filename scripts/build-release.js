// Writes what the project's owner would publish, from the built files. It publishes nothing.
import { cpSync, readdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const release = resolve('release');
const [builder, scripts] = ['builder', 'scripts'].map((name) => join(release, name));

rmSync(release, { recursive: true, force: true });
await build({
  root: join(ROOT, 'demo'),
  logLevel: 'warn',
  build: { outDir: builder, emptyOutDir: true },
});

for (const name of readdirSync(join(ROOT, 'dist'))) {
  if (/^(locales|golf-parts|embed)$|\.(js|html|txt)$/.test(name)) {
    cpSync(join(ROOT, 'dist', name), join(scripts, name), { recursive: true });
  }
}
cpSync(join(ROOT, 'LICENSE'), join(scripts, 'LICENSE'));

// The builder offers the plugin and the tarballs for download, so it has them already.
for (const name of readdirSync(builder)) {
  if (/wordpress\.zip$|\.tgz$/.test(name)) cpSync(join(builder, name), join(release, name));
}
console.log(`Wrote ${readdirSync(release).join(', ')} to ${release}. Nothing was published.`);
