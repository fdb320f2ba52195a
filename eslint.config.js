import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import vue from 'eslint-plugin-vue';
import wc from 'eslint-plugin-wc';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { OLD_LIBRARY_RULES, REPLACED_GLOBALS } from './scripts/old-libraries.js';
import { UI_FOLDER_RULES } from './scripts/ui-folders.js';

/** Each layer may import only from those after it. */
const LAYERS = ['ui', 'play', 'caddie', 'solver', 'engine'];

const withoutDom = (layer) => ({
  files: [`src/${layer}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            group: [
              'lit',
              'lit/*',
              'lit-*',
              '@lit/*',
              '**/engine.js',
              '**/golf-solitaire.js',
              ...LAYERS.slice(0, LAYERS.indexOf(layer)).map((above) => `**/${above}/**`),
            ],
            message: `Imports point one way: ${LAYERS.join(' > ')}. Only ui uses Lit.`,
          },
        ],
      },
    ],
    'no-restricted-globals': [
      'error',
      ...['window', 'document', 'navigator', 'location', 'localStorage', 'globalThis'],
      ...REPLACED_GLOBALS,
    ],
  },
});

export default defineConfig(
  { ignores: ['**/dist/', 'coverage/', 'release/'] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['test/*/*.element.test.js', 'test/support/element.js'],
    languageOptions: { globals: globals.mocha },
  },
  { files: ['**/*.{ts,tsx,vue}'], extends: [ts.configs.recommended] },
  {
    files: ['**/*.vue'],
    extends: [vue.configs['flat/essential']],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['{src,server,wordpress}/**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-import-type-side-effects': 'error',
      // So that a new screen or step cannot be left out of a switch.
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  // embed.html is a page of our own, with no other library on it.
  { files: ['src/**/*.ts'], ignores: ['src/embed/**'], rules: OLD_LIBRARY_RULES },
  {
    files: ['src/{ui,club,today}/**/*.ts', 'server/desk/*.ts'],
    extends: [lit.configs['flat/recommended'], wc.configs['flat/recommended']],
  },
  LAYERS.slice(1).map(withoutDom),
  UI_FOLDER_RULES,
);
