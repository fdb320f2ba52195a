import { Linter } from 'eslint';
import compat from 'eslint-plugin-compat';
import es from 'eslint-plugin-es-x';
import globals from 'globals';
import { BROWSERSLIST } from './browsers.js';

/** Built code has no types, so these cannot tell an iterator's `map` from an array's. */
const NEEDS_TYPES = /no-iterator-prototype-/;

/** Calls that the plugins do not judge. One made with `?.` has allowed for their absence. */
const NEWER_CALLS = [
  'AbortSignal.any',
  'URL.canParse',
  'URL.parse',
  'checkVisibility',
  'getWeekInfo',
  'showPopover',
  'startViewTransition',
  'togglePopover',
  'vibrate',
].map((name) => {
  const [method, owner] = name.split('.').reverse();
  const ofOwner = owner ? `[callee.object.name="${owner}"]` : '';
  return {
    selector: `CallExpression[optional=false][callee.property.name="${method}"]${ofOwner}`,
    message: `${name}() is too new.`,
  };
});

const { rules } = es.configs['flat/restrict-to-es2023'];

const CONFIG = {
  plugins: { compat, 'es-x': es },
  languageOptions: { ecmaVersion: 2022, globals: globals.browser },
  // The compat plugin does not understand `?.`, so `vibrate` is left to the list above.
  settings: {
    browsers: BROWSERSLIST,
    polyfills: ['navigator.vibrate'],
    'es-x': { aggressive: true },
  },
  rules: {
    'compat/compat': 'error',
    'no-restricted-syntax': ['error', ...NEWER_CALLS],
    ...Object.fromEntries(Object.entries(rules).filter(([name]) => !NEEDS_TYPES.test(name))),
  },
};

/** The syntax, built-ins and browser globals in a module that the oldest browsers lack. */
export const scriptFaults = (code) =>
  new Linter().verify(code, CONFIG).map(({ message }) => message);
