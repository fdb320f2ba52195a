import { tokenizer } from 'acorn';
import postcss from 'postcss';
import stylelint from 'stylelint';
import { BROWSERSLIST } from './browsers.js';

/** A browser that ignores one of these loses only polish, or has no use for it. */
const HARMLESS = [
  '-webkit-tap-highlight-color',
  'accent-color',
  'forced-color-adjust',
  'resize',
  'scrollbar-color',
  'scrollbar-gutter',
  'scrollbar-width',
  'text-size-adjust',
  'text-wrap',
  'word-break.auto-phrase',
];

const NEWER_FUNCTIONS =
  'light-dark contrast-color round mod rem abs sign pow sqrt hypot log exp linear anchor anchor-size sibling-index sibling-count if';

const RELATIVE_COLOUR = /\(\s*from\s/;

const CONFIG = {
  plugins: ['stylelint-browser-compat'],
  rules: {
    'plugin/browser-compat': [
      true,
      {
        browserslist: BROWSERSLIST,
        allow: { features: HARMLESS.map((name) => `properties.${name}`), prefix: true },
      },
    ],
    // The plugin, which reads MDN's data, does not look at the rest.
    'function-disallowed-list': NEWER_FUNCTIONS.split(' '),
    'declaration-property-value-disallowed-list': { '/.*/': [RELATIVE_COLOUR, /\bsubgrid\b/] },
    'max-nesting-depth': [0, { ignoreAtRules: ['container', 'keyframes', 'layer', 'media'] }],
  },
};

/** The style sheets among the strings of a script. */
export function cssIn(code) {
  const sheets = [...tokenizer(code, { ecmaVersion: 'latest', sourceType: 'module' })]
    .map(({ value }) => value)
    .filter(
      (value) => typeof value === 'string' && /^(?=[^<{]+\{).*\{\s*[\w-]+:.*\}\s*$/s.test(value),
    );
  if (!sheets.some((sheet) => sheet.includes(':host')))
    throw new Error('No style sheet was found.');
  return sheets.join('\n');
}

/**
 * Chrome 119 to 121 say that they support relative colours, and misread `l`. Asking for
 * light-dark() too, which came later, keeps them out.
 */
const isSoundGuard = (rule) =>
  !RELATIVE_COLOUR.test(`${rule.nodes}`) || rule.params.includes('light-dark(');

/** What the oldest browsers lack, outside the `@supports` rules that keep it from them. */
export async function cssFaults(css) {
  const sheet = postcss.parse(css);
  sheet.walkAtRules('supports', (rule) => void (isSoundGuard(rule) && rule.remove()));
  const { results } = await stylelint.lint({ code: `${sheet}`, config: CONFIG });
  const [{ warnings, invalidOptionWarnings }] = results;
  return [...invalidOptionWarnings, ...warnings].map(({ text }) => text);
}
