import type { Plugin } from 'vite';

/** Code that a table in play does without. All but the exceptions must stay out of its files. */
const LATER =
  /\/src\/(caddie\/|club\/|today\/|ui\/(later\/code|actions|sharing\/|screens\/|advice\/))/;
const EXCEPTIONS =
  /\/(caddie\/(sight|version|habit-names)|advice\/searches|today\/stored-play|screens\/(frame|shortcuts|table\/(?!advice)[\w-]+))\.ts$/;

/** Fails the build if the files of the first table hold, or import, any of the later code. */
export function laterApart(): Plugin {
  return {
    name: 'later-apart',
    generateBundle(_, bundle) {
      const modulesOf = (name: string): string[] => {
        const chunk = bundle[name];
        return chunk.type === 'chunk'
          ? [...chunk.moduleIds, ...chunk.imports.flatMap(modulesOf)]
          : [];
      };
      const first = new Set(modulesOf('table.js'));
      const isLater = (id: string): boolean => LATER.test(id) && !EXCEPTIONS.test(id);
      const faults = [...first]
        .filter(isLater)
        .flatMap((id) =>
          (this.getModuleInfo(id)?.importers ?? [])
            .filter((importer) => first.has(importer) && !isLater(importer))
            .map((importer) => `${importer} imports ${id}`),
        );
      if (faults.length) {
        this.error(
          `The table must reach later code through ui/later/code.ts:\n${faults.join('\n')}`,
        );
      }
    },
  };
}
