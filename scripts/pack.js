import { execSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

/**
 * A package's tarball, from the files as they are built. It is packed from a copy with no scripts,
 * because npm 10 runs `prepare`, and so builds again, even when told to ignore scripts.
 */
function packFolder(folder) {
  const checkoutOnly = { scripts: undefined, workspaces: undefined, private: undefined };
  const manifest = { ...manifestIn(folder), version: manifestIn(ROOT).version, ...checkoutOnly };
  const copy = mkdtempSync(join(tmpdir(), 'golf-solitaire-'));
  try {
    const entries = manifest.files.map((pattern) => pattern.split('/')[0]);
    for (const entry of new Set([...entries, 'README.md'])) {
      cpSync(join(folder, entry), join(copy, entry), { recursive: true });
    }
    cpSync(join(ROOT, 'LICENSE'), join(copy, 'LICENSE'));
    writeFileSync(join(copy, 'package.json'), JSON.stringify(manifest, null, 2));
    execSync('npm pack', { cwd: copy, stdio: 'pipe' });
    const name = `${manifest.name}-${manifest.version}.tgz`;
    return { name, bytes: readFileSync(join(copy, name)) };
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}

export const pack = () => packFolder(ROOT);
export const packServer = () => packFolder(join(ROOT, 'server'));
