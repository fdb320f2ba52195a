// Runs before anything is installed, and on any Node: hence no library, and no newer syntax.
import { readFileSync } from 'fs';

const needed = JSON.parse(readFileSync(new URL('../package.json', import.meta.url))).engines.node;
const [major, minor] = process.versions.node.split('.').map(Number);

/** A range is `^20.19` or `>=24`. */
function admits(range) {
  const [least, leastMinor = 0] = range.match(/\d+/g).map(Number);
  return major === least ? minor >= leastMinor : major > least && range.startsWith('>=');
}

if (!needed.split(' || ').some(admits)) {
  console.error(
    `This needs Node ${needed}, and you have ${process.versions.node}. Get a newer one at https://nodejs.org.`,
  );
  process.exit(1);
}
