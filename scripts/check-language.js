// Checks one language's file, and prints the English that is still to be translated.
import { existsSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { ENGLISH, messagesOf, readEnglish, withComments } from './english.js';
import { countsByForm, doubtsIn, faultsIn } from './language-faults.js';

const USAGE = `Usage: npm run language -- TAG [--todo] [--since COMMIT] [--tidy]
  TAG             a language in src/locales, or the path of a file that is named TAG.json
  --todo          print the English of each missing key, with its comments
  --since COMMIT  the same, and also of each key whose English has changed since that commit
  --tidy          put the keys in the order of the English, and take out those that it lacks`;

const OPTIONS = { todo: { type: 'boolean' }, since: { type: 'string' }, tidy: { type: 'boolean' } };

function printTodo(tag, messages, since) {
  const before = since ? messagesOf(readEnglish(since)) : ENGLISH;
  const todo = readEnglish().filter(
    ({ key, message }) => !(key in messages) || !isDeepStrictEqual(before[key], message),
  );
  const forms = Object.entries(countsByForm(tag)).map(
    ([form, counts]) => `${form} (${counts.slice(0, 6).join(', ')})`,
  );
  console.log(`${todo.length} messages to translate. Plural forms: ${forms.join(', ')}.\n`);
  console.log(withComments(todo));
}

function tidied(messages) {
  const notes = Object.keys(messages).filter((key) => key[0] === '@');
  const keys = [...notes, ...Object.keys(ENGLISH).filter((key) => key in messages)];
  const dropped = Object.keys(messages).filter((key) => !keys.includes(key));
  if (dropped.length) console.log(`Taken out: ${dropped.join(', ')}.`);
  return Object.fromEntries(keys.map((key) => [key, messages[key]]));
}

function printReport(tag, messages) {
  const faults = faultsIn(tag, messages, ENGLISH);
  for (const fault of faults) console.log(fault);
  for (const doubt of doubtsIn(messages, ENGLISH)) console.log(`Note: ${doubt}`);
  console.log(`${tag}: ${faults.length} fault(s) in ${Object.keys(ENGLISH).length} messages.`);
  process.exitCode = faults.length ? 1 : 0;
}

async function main() {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (positionals.length !== 1) throw new Error(USAGE);
  // Imported here, so that a file that is not JSON gets a message and no stack trace.
  const { fileOf, readMessages } = await import('./translations.js');
  const [name] = positionals;
  const [tag, file] = [basename(name, '.json'), name.endsWith('.json') ? name : fileOf(name)];
  if (!/^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2})?$/.test(tag)) {
    throw new Error(`"${tag}" is not a language tag such as "nl", "pt-BR" or "zh-Hans".`);
  }
  if (values.todo || values.since) {
    return printTodo(tag, existsSync(file) ? readMessages(file) : {}, values.since);
  }
  const messages = values.tidy ? tidied(readMessages(file)) : readMessages(file);
  if (values.tidy) writeFileSync(file, `${JSON.stringify(messages, null, 2)}\n`);
  printReport(tag, messages);
}

await main().catch((error) => {
  console.error(error.message);
  process.exitCode = 2;
});
