export const ACCEPTED_PICTURES = 'the address of a picture on the site that has embed.html';

/** As tall as the game's own logo. */
export const LOGO_STYLE = 'max-height:96px';

/** Escapes all that could end the `url()`, or the declaration round it. */
export const cssUrl = (address: string): string =>
  `url(${address.replace(/["'()\\;]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`)})`;

/** Anyone can write a query, so it must not show a stranger's picture under the site's name. */
export function readOwnPicture(text: string): string | undefined {
  try {
    const { protocol, host, href } = new URL(text, location.href);
    return protocol === location.protocol && host === location.host ? href : undefined;
  } catch {
    return undefined;
  }
}
