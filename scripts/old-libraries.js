// ESLint rules against the built-ins that Prototype 1.7.3 and MooTools 1.4.5 (Core and More) replace
// with something that behaves differently. A host page may load either, before or after the game.
const because = (instead) => `Prototype or MooTools replaces this. Use ${instead}.`;

const callWithNothing = (method) =>
  `CallExpression[arguments.length=0][callee.property.name="${method}"]`;

export const REPLACED_GLOBALS = ['Document', 'Element', 'Event', 'Request', 'Window'].map(
  (name) => ({ name, message: because('a kind of it, such as HTMLElement or CustomEvent') }),
);

export const OLD_LIBRARY_RULES = {
  'no-restricted-globals': ['error', ...REPLACED_GLOBALS],
  'no-restricted-properties': [
    'error',
    { object: 'Array', property: 'from', message: because('a spread and map') },
    { object: 'Object', property: 'values', message: because('Object.entries') },
    { object: 'Date', property: 'parse', message: because('new Date(text).getTime()') },
    { property: 'bind', message: because('an arrow function') },
    { property: 'scrollTo', message: because('scroll') },
  ],
  'no-restricted-syntax': [
    'error',
    { selector: callWithNothing('entries'), message: because('an index, or iterate a Map itself') },
    { selector: callWithNothing('remove'), message: because('parentNode?.removeChild') },
    { selector: 'ForInStatement', message: 'Old libraries add members to arrays. Use for…of.' },
  ],
};
