// The messages, for tests that find controls by name in any language.
export { ENGLISH } from '../../scripts/english.js';
export { TAGS, TRANSLATIONS } from '../../scripts/translations.js';

export const localeScript = (tag, type = 'module') =>
  `<script type="${type}" src="/dist/locales/${tag}.js"></script>`;
