import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { append, makeFile } from './disk.js';

export interface Score {
  series: string;
  date: string;
  name: string;
  strokes: number;
  replay: string;
  /** The account that posted it, if any. */
  profile?: string;
  /** The hash of the browser's key, if it sent one. */
  player?: string;
}

function readLine(line: string): Score | undefined {
  try {
    // An editor that was used to delete a line may have added a byte order mark.
    const score = JSON.parse(line.trim()) as Score;
    const texts = [score.series, score.date, score.name, score.replay];
    const isWhole =
      texts.every((text) => typeof text === 'string') && Number.isInteger(score.strokes);
    return isWhole ? score : undefined;
  } catch {
    return undefined;
  }
}

/** One score a line, as JSON. Lines are only ever added, so a crash cannot harm an earlier one. */
export class ScoreFile {
  /** Makes the file if need be, so that a path that cannot be written fails before anyone plays. */
  constructor(readonly path: string) {
    makeFile(path);
  }

  async *read(): AsyncGenerator<Score> {
    let number = 0;
    for await (const line of createInterface(createReadStream(this.path))) {
      number++;
      if (!line.trim()) continue;
      const score = readLine(line);
      if (score) yield score;
      else console.warn(`Skipped line ${number} of ${this.path}: it is not a whole score.`);
    }
  }

  /** A line break on each side parts this score from whatever a crash or a full disk leaves. */
  add(score: Score): void {
    append(this.path, `\n${JSON.stringify(score)}\n`);
  }
}
