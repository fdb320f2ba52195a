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
async function offerSheet(view: Window, data: ShareData): Promise<boolean> {
  const start = view.performance.now();
  try {
    await view.navigator.share(data);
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
export async function shareText(view: Window, message: ShareMessage): Promise<ShareOutcome> {
  // An empty `url` would stand for the page's own address, uncleaned.
  const data = message.url ? message : { text: message.text };
  return (await offerSheet(view, data)) ? 'shared' : copyText(view, asOneText(message));
}

/** The same for an image. The link goes in the text, since many apps drop a `url` beside a file. */
export async function shareImage(
  view: Window,
  image: File,
  message: ShareMessage,
): Promise<ShareOutcome> {
  const data = { files: [image], text: asOneText(message) };
  // A refused `share` uses up the press, which the clipboard needs.
  if (view.navigator.canShare?.(data) && (await offerSheet(view, data))) return 'shared';
  // Firefox before 127 cannot copy an image.
  const { ClipboardItem } = view as Window & Partial<typeof globalThis>;
  if (!ClipboardItem) return 'manual';
  try {
    await view.navigator.clipboard.write([new ClipboardItem({ [image.type]: image })]);
    return 'copied';
  } catch {
    return 'manual';
  }
}
