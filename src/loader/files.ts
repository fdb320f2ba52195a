// What the loader can fetch. The build fills this in, as only it knows the files' names.
import type * as Catalogue from '../shared/messages/catalogue.js';

export type PartName = 'table' | 'today' | 'club';

/** What each file in `parts` exports. Keep it as it is: a cached loader may meet a newer build. */
export interface Part {
  /** Registers its elements. `waiting` are those that were on the page before. */
  define(waiting: HTMLElement[]): void;
  catalogue: Pick<typeof Catalogue, 'addLoadedMessages' | 'addMessages'> & {
    onLanguageAsked(fetchLanguage: (tag: string) => Promise<void>): void;
  };
}

type Language = () => Promise<{ default: Catalogue.MessageTable }>;

export interface Files {
  /** Each fetches a part and all that it imports, side by side. The part comes first. */
  parts: Record<PartName, () => Promise<[Part, ...unknown[]]>>;
  later: () => Promise<unknown>;
  languages: Record<string, [whole: Language, forToday: Language]>;
}
