import { execSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/**
 * The package's tarball, from the files as they are built. It is packed from a copy with no scripts,
 * because npm 10 runs `prepare`, and so builds again, even when told to ignore scripts.
 */
export function pack() {
  const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const copy = mkdtempSync(join(tmpdir(), 'golf-solitaire-'));
  try {
    const entries = manifest.files.map((pattern) => pattern.split('/')[0]);
    for (const entry of new Set([...entries, 'README.md', 'LICENSE'])) {
      cpSync(join(ROOT, entry), join(copy, entry), { recursive: true });
    }
    const bare = JSON.stringify({ ...manifest, scripts: undefined }, null, 2);
    writeFileSync(join(copy, 'package.json'), bare);
    execSync('npm pack', { cwd: copy, stdio: 'pipe' });
    const name = `${manifest.name}-${manifest.version}.tgz`;
    return { name, bytes: readFileSync(join(copy, name)) };
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}
