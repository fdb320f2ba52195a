/** An element's language: the nearest `lang`, looking out through shadow roots. */
export function languageOf(element?: Element): string {
  if (!element) return 'en';
  const outer = (element.getRootNode() as Partial<ShadowRoot>).host;
  return element.closest('[lang]')?.getAttribute('lang') ?? languageOf(outer);
}

/** `de-CH` for `DE-ch`. Undefined if it is no language tag: a page's `lang` may hold anything. */
export function canonicalTag(tag: string): string | undefined {
  try {
    return Intl.getCanonicalLocales(tag)[0];
  } catch {
    return undefined;
  }
}

export type MessageValues = Record<string, string | number>;

/** Puts values in the place of a message's `{name}`s. */
export const fillIn = (
  message: string,
  values: MessageValues,
  writeNumber: (value: number) => string,
): string =>
  message.replace(/{(\w+)}/g, (placeholder, name: string) => {
    const value = values[name] ?? placeholder;
    return typeof value === 'number' ? writeNumber(value) : value;
  });
