import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { BUILT, lastRelease } from './modules.js';

const importCode = (code) => import(`data:text/javascript,${encodeURIComponent(code)}`);

/** What the built module and the last release's export, each with its name. */
export const enginesToCompare = () =>
  Promise.all(
    [BUILT, lastRelease()].map(async ({ name, code }) => ({ ...(await importCode(code)), name })),
  );

/** Imports a file that reaches into the TypeScript source. */
export async function importBundled(url) {
  const lib = { entry: fileURLToPath(url), formats: ['es'], fileName: 'bundle' };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    build: { lib, write: false },
  });
  return importCode(output[0].code);
}
