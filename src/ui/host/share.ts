export type ShareOutcome = 'shared' | 'copied' | 'manual';

/** The share sheet, else the clipboard. Plain http and sandboxed frames have neither. */
export async function shareText(view: Window, text: string, url: string): Promise<ShareOutcome> {
  try {
    await view.navigator.share({ text, url });
    return 'shared';
  } catch (error) {
    // The player closed the sheet, and wants nothing else to happen.
    if ((error as Error).name === 'AbortError') return 'shared';
  }
  try {
    await view.navigator.clipboard.writeText(`${text}\n${url}`);
    return 'copied';
  } catch {
    return 'manual';
  }
}
