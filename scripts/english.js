// Reads the English messages, with their comments, from the typed parts that the elements import.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runInNewContext } from 'node:vm';
import { parse } from 'acorn';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** The game's keys are bare. Each other part's begin with the name of its file, as in `club.day`. */
const GAME_FOLDER = 'src/ui/messages/en/';
const FOLDERS = [GAME_FOLDER, 'src/shared/messages/en/'];

/** A part is one exported object of literals, so it parses as JavaScript. */
function entriesIn(path, source) {
  const comments = [];
  const { body } = parse(source, { ecmaVersion: 2022, sourceType: 'module', onComment: comments });
  const object = body[0].declaration.declarations[0].init;
  const prefix = path.startsWith(GAME_FOLDER) ? '' : `${basename(path, '.ts')}.`;
  const commentBetween = (from, to) =>
    comments
      .filter(({ start }) => start >= from && start < to)
      .map(({ value }) => value.replace(/^\s*\*/gm, ''))
      .join(' ')
      .replace(/\s+/g, ' ')
      .trim();
  return object.properties.map(({ key, value, start }, index, all) => ({
    key: prefix + (key.name ?? key.value),
    message: structuredClone(runInNewContext(`(${source.slice(value.start, value.end)})`)),
    comment: commentBetween(all[index - 1]?.end ?? object.start, start),
    part: commentBetween(0, object.start),
    path,
  }));
}

const git = (...args) => execFileSync('git', args, { cwd: ROOT, encoding: 'utf8' });

/** Each message as `{key, message, comment, part, path}`: as it is now, or as it was at a commit. */
export function readEnglish(commit) {
  const paths = commit
    ? git('ls-tree', '--name-only', commit, ...FOLDERS).split('\n')
    : FOLDERS.flatMap((folder) => readdirSync(ROOT + folder).map((name) => folder + name));
  const read = (path) =>
    commit ? git('show', `${commit}:${path}`) : readFileSync(ROOT + path, 'utf8');
  return paths
    .filter((path) => path.endsWith('.ts'))
    .flatMap((path) => entriesIn(path, read(path)));
}

export const messagesOf = (entries) =>
  Object.fromEntries(entries.map(({ key, message }) => [key, message]));

export const ENGLISH = messagesOf(readEnglish());

/** Messages as a translator reads them, under the comments that say where they are shown. */
export const withComments = (entries) =>
  entries
    .flatMap(({ key, message, comment, part }, index) => [
      ...(part === entries[index - 1]?.part ? [] : [`\n# ${part}`]),
      ...(comment ? [`// ${comment}`] : []),
      `"${key}": ${JSON.stringify(message)}`,
    ])
    .join('\n')
    .trim();
