/** An element's language: the nearest `lang`, looking out through shadow roots. */
export function languageOf(element?: Element): string {
  if (!element) return 'en';
  const outer = (element.getRootNode() as Partial<ShadowRoot>).host;
  return element.closest('[lang]')?.getAttribute('lang') ?? languageOf(outer);
}

/** `pt-BR` for `PT_br`. Undefined if it is no language tag: a page's `lang` may hold anything. */
export function canonicalTag(tag: string): string | undefined {
  try {
    // WordPress writes `pt-PT-ao90`, whose last part no tag may have.
    return Intl.getCanonicalLocales(
      tag
        .trim()
        .replace(/_/g, '-')
        .replace(/-ao90$/i, ''),
    )[0];
  } catch {
    return undefined;
  }
}

const inFull = (tag: string): Intl.Locale => new Intl.Locale(tag).maximize();

/**
 * Which of the available tags serve a reader, with the best last. `de-CH` is served by `de` and
 * `de-CH`. Another region's tag serves too if its script is the same, so `pt-BR` serves `pt-PT` and
 * `zh-Hans` serves `zh-CN`, but not `zh-TW`. English is built in, so it needs no other region's.
 */
export function matchLanguages(tag: string, available: string[]): string[] {
  const wanted = canonicalTag(tag) ?? 'en';
  const [language] = wanted.split('-');
  const closeness = (other: string): number => {
    if (`${wanted}-`.startsWith(`${other}-`)) return 2 + other.length;
    if (language === 'en' || !other.startsWith(`${language}-`)) return 0;
    const [ours, theirs] = [inFull(wanted), inFull(other)];
    if (ours.script !== theirs.script) return 0;
    return ours.region === theirs.region ? 2 : 1;
  };
  return available.filter(closeness).sort((a, b) => closeness(a) - closeness(b));
}
