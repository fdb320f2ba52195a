/** A document gets no `storage` event for its own writes, so our elements tell each other with this. */
const WRITTEN = 'golf-solitaire:written';

export const announceWrite = (): void => void dispatchEvent(new CustomEvent(WRITTEN));

/** Calls `changed` whenever our part of `localStorage` may have changed, until the signal aborts. */
export function watchStorage(page: Document, changed: () => void, signal: AbortSignal): void {
  const onStorage = ({ key }: StorageEvent): void => {
    if (key?.startsWith('golf-') ?? true) changed();
  };
  page.defaultView?.addEventListener('storage', onStorage, { signal });
  addEventListener(WRITTEN, changed, { signal });
  // A page that was frozen has missed those events.
  page.addEventListener('visibilitychange', changed, { signal });
  page.defaultView?.addEventListener('pageshow', changed, { signal });
}
