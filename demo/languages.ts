/** What a snippet says by itself, outside the game. */
interface Words {
  title: string;
  /** Shown until the script has run, and for good if it cannot. */
  fallback: string;
}

const WORDS: Record<string, Words> = {
  en: {
    title: 'Golf Solitaire',
    fallback: 'Golf Solitaire needs JavaScript and a recent browser.',
  },
  ar: { title: 'سوليتير الغولف', fallback: 'تتطلب اللعبة JavaScript ومتصفحًا حديثًا.' },
  de: {
    title: 'Golf-Solitär',
    fallback: 'Golf-Solitär braucht JavaScript und einen aktuellen Browser.',
  },
  es: {
    title: 'Solitario Golf',
    fallback: 'Solitario Golf necesita JavaScript y un navegador reciente.',
  },
  fr: {
    title: 'Solitaire Golf',
    fallback: 'Solitaire Golf nécessite JavaScript et un navigateur récent.',
  },
  ja: { title: 'ゴルフソリティア', fallback: 'JavaScriptと新しいブラウザが必要です。' },
};

/** The language that the game will be in: `de` for `de-CH`, and English for one that is not built. */
function builtLanguage(lang = ''): string {
  const [tag] = lang.toLowerCase().split(/[-_]/);
  return Object.hasOwn(WORDS, tag) ? tag : 'en';
}

export const wordsIn = (lang?: string): Words => WORDS[builtLanguage(lang)];

/** The scripts that a language needs. English is built in. */
export const localeFiles = (lang?: string): string[] =>
  builtLanguage(lang) === 'en' ? [] : [`locales/${builtLanguage(lang)}.js`];
