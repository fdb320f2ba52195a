import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

export const LICENCES_FILE = 'THIRD-PARTY-LICENSES.txt';

const PACKAGE_FOLDER = /^.*\/node_modules\/(@[^/]+\/)?[^/]+/;

function noticeFor(folder: string): string {
  const read = (file: string): string => readFileSync(`${folder}/${file}`, 'utf8');
  const { name, version } = JSON.parse(read('package.json')) as Record<string, string>;
  return `${name} ${version}\n\n${read('LICENSE').trim()}\n`;
}

/** Writes out the whole licence of each package that has code in the bundle. */
export function licences(): Plugin {
  return {
    name: 'licences',
    generateBundle() {
      const folders = [...this.getModuleIds()].flatMap((id) => PACKAGE_FOLDER.exec(id)?.[0] ?? []);
      const source = [
        'Golf Solitaire includes these packages. Keep this file with each copy of its scripts.\n',
        ...[...new Set(folders)].map(noticeFor).sort(),
      ].join(`\n${'-'.repeat(80)}\n\n`);
      this.emitFile({ type: 'asset', fileName: LICENCES_FILE, source });
    },
  };
}
