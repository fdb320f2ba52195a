import { isOnTheWeb, type PageAddresses } from '../../play/links/public-address.js';

export type ShareOutcome = 'shared' | 'copied' | 'manual';

export interface ShareMessage {
  text: string;
  /** Empty where the page has no address to give. */
  url: string;
}

/** Nobody sees a share sheet and closes it sooner. */
const QUICKEST_CANCEL_MS = 300;

/** A `srcdoc` or blob frame has no address of its own, so it goes by the page round it. */
export function realAddress(document: Document): string {
  if (isOnTheWeb(document.URL)) return document.URL;
  const outer = document.defaultView?.frameElement?.ownerDocument;
  return [outer ? realAddress(outer) : '', document.baseURI].find(isOnTheWeb) ?? document.URL;
}

/** All that a share link's address is chosen from. */
export function addressesOf(document: Document, shareUrl?: string): PageAddresses {
  const outer = !isOnTheWeb(document.URL) && document.defaultView?.frameElement?.ownerDocument;
  if (outer) return { ...addressesOf(outer, shareUrl), address: realAddress(document) };
  const { href = '' } = document.querySelector<HTMLLinkElement>('link[rel~=canonical i]') ?? {};
  const address = realAddress(document);
  // A link that is not an address comes back as it was written.
  const canonical = href.startsWith(`${new URL(address).origin}/`) ? href : undefined;
  return { address, canonical, shareUrl };
}

/** The message as it is copied. */
export const asOneText = ({ text, url }: ShareMessage): string =>
  [text, url].filter(Boolean).join('\n');

/** Whether the player saw a share sheet. If they closed it, they want nothing else to happen. */
async function offerSheet(view: Window, { text, url }: ShareMessage): Promise<boolean> {
  const start = view.performance.now();
  try {
    // An empty `url` would stand for the page's own address, uncleaned.
    await view.navigator.share(url ? { text, url } : { text });
    return true;
  } catch (error) {
    // Having no share targets is an AbortError too, but comes at once. Chromium words a failure.
    const { name, message } = error as Error;
    const wasSeen = view.performance.now() - start >= QUICKEST_CANCEL_MS;
    return name === 'AbortError' && wasSeen && message !== 'Share failed';
  }
}

/** Plain http and sandboxed frames have no clipboard. */
export async function copyText(view: Window, text: string): Promise<'copied' | 'manual'> {
  try {
    await view.navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'manual';
  }
}

/** The share sheet, else the clipboard. */
export const shareText = async (view: Window, message: ShareMessage): Promise<ShareOutcome> =>
  (await offerSheet(view, message)) ? 'shared' : copyText(view, asOneText(message));
