import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Rejection, type Progress } from '../club/protocol.js';
import { makeFolder, replace } from './disk.js';

/** One file for each reader, named by their profile. */
export class ProgressFiles {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  load(profile: string): Progress {
    const path = this.#pathOf(profile);
    if (!existsSync(path)) return { profile, version: 0, data: '' };
    return JSON.parse(readFileSync(path, 'utf8')) as Progress;
  }

  /** Returns the new version. */
  save({ profile, version, data }: Progress): number {
    if (version !== this.load(profile).version) {
      throw new Rejection('version', 'Another device has saved since that version.');
    }
    makeFolder(this.#folder);
    replace(this.#pathOf(profile), JSON.stringify({ profile, version: version + 1, data }));
    return version + 1;
  }

  #pathOf(profile: string): string {
    return join(this.#folder, `${profile}.json`);
  }
}
