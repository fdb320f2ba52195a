import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** What a command prints is kept until it ends, so that the lines of two are never mixed. */
async function run(command) {
  const started = Date.now();
  const child = spawn(command, { shell: true, stdio: ['ignore', 'pipe', 'pipe'] });
  const output = [`\n$ ${command}\n`];
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => output.push(text));
  }
  const [code] = await once(child, 'close');
  process.stdout.write(output.join(''));
  return { command, passed: code === 0, seconds: Math.round((Date.now() - started) / 1000) };
}

/** Runs command lines in order, some at once, and lists their times. True if all of them passed. */
export async function runJobs(commands, atOnce) {
  const started = Date.now();
  const [waiting, results] = [[...commands], []];
  async function lane() {
    while (waiting.length) results.push(await run(waiting.shift()));
  }
  await Promise.all(Array.from({ length: atOnce }, lane));

  // Failures come last, where they are seen.
  results.sort((one, other) => other.passed - one.passed || one.seconds - other.seconds);
  console.log();
  for (const { command, passed, seconds } of results) {
    const name = command.replace(/^node (--\S+ )*/, '');
    console.log(`${`${seconds}`.padStart(5)} s  ${passed ? 'passed' : 'FAILED'}  ${name}`);
  }
  const failed = results.filter(({ passed }) => !passed).length;
  console.log(`${Math.round((Date.now() - started) / 1000)} s in all, ${atOnce} at once.`);
  console.log(`${results.length - failed} passed, ${failed} failed`);
  return failed === 0;
}
