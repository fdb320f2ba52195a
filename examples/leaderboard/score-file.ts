import { closeSync, fsyncSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

export interface Score {
  series: string;
  date: string;
  name: string;
  strokes: number;
  replay: string;
}

function readLine(line: string): Score | undefined {
  try {
    const score = JSON.parse(line) as Score;
    const texts = [score.series, score.date, score.name, score.replay];
    const isWhole =
      texts.every((text) => typeof text === 'string') && Number.isInteger(score.strokes);
    return isWhole ? score : undefined;
  } catch {
    return undefined;
  }
}

/** Returns once the file, and any text added to it, is on the disk. */
function flush(path: string, flags: string, text?: string): void {
  const file = openSync(path, flags);
  try {
    if (text) writeFileSync(file, text);
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

/** One score a line, as JSON. Lines are only ever added, so a crash cannot harm an earlier one. */
export class ScoreFile {
  readonly #path: string;

  /** Makes the file if need be, so that a path that cannot be written fails before anyone plays. */
  constructor(path: string) {
    this.#path = path;
    flush(path, 'a');
    // A new file's name belongs to its folder, which Windows neither needs nor lets us flush.
    if (process.platform !== 'win32') flush(dirname(path), 'r');
  }

  read(): Score[] {
    return readFileSync(this.#path, 'utf8')
      .split('\n')
      .flatMap((line, index) => {
        const score = readLine(line);
        if (!score && line.trim()) console.warn(`Skipped line ${index + 1} of ${this.#path}.`);
        return score ?? [];
      });
  }

  /** A line break on each side parts this score from whatever a crash or a full disk leaves. */
  add(score: Score): void {
    flush(this.#path, 'a', `\n${JSON.stringify(score)}\n`);
  }
}
