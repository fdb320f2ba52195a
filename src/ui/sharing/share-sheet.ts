export type ShareOutcome = 'shared' | 'copied' | 'manual';

export interface ShareMessage {
  text: string;
  /** Empty where the page has no address to give. */
  url: string;
}

/** Nobody sees a share sheet and closes it sooner. */
const QUICKEST_CANCEL_MS = 300;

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
