// What each folder of src/ui may touch, as ESLint rules. Types may come from anywhere.
import { REPLACED_GLOBALS } from './old-libraries.js';

const ban = (regex, message, more) => ({ regex, message, allowTypeImports: true, ...more });

const TEMPLATES = ban('^lit(/|$)', 'Templates live in screens, widgets, board and art.', {
  allowImportNames: ['LitElement'],
});

const SEARCHES = [
  ban('/(solver/|caddie/(advise|memory|search)[.])', 'Only ui/advice searches.', {
    allowImportNames: ['advisedMoves'],
  }),
  ban('/scheduler[.]js$', 'Only ui/advice runs tasks.', { importNames: ['runTask'] }),
];

const EFFECTS = ban(
  '/(page|timing|sharing|input|advice|data|storage)/|/(app|actions|session)[.]js$',
  'This is given a view and actions. It touches neither the page, storage nor a search.',
);

const OUTSIDE = ['window', 'document', 'navigator', 'location', 'localStorage', 'setTimeout'];

const rulesFor = (folders, patterns, globals = []) => ({
  files: folders.map((folder) => `src/ui/${folder}/**/*.ts`),
  rules: {
    'no-restricted-imports': ['error', { patterns }],
    'no-restricted-globals': ['error', ...globals, ...REPLACED_GLOBALS],
  },
});

/** The first row is for all of src/ui, so that a new folder starts with no privilege. */
export const UI_FOLDER_RULES = [
  rulesFor(['**'], [TEMPLATES, ...SEARCHES]),
  rulesFor(['advice'], [TEMPLATES]),
  rulesFor(['state', 'messages'], [TEMPLATES, ...SEARCHES, EFFECTS], OUTSIDE),
  rulesFor(['screens', 'widgets', 'board', 'art'], [...SEARCHES, EFFECTS], OUTSIDE),
];
