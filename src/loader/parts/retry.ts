/** The pause doubles from two seconds, so the last timed try comes after a quarter of an hour. */
const TIMED_TRIES = 9;

/** For a file that has failed to come. Tries after each pause, and on coming online, until it has. */
export async function keepTrying(fetchFile: () => Promise<unknown>, tries = 1): Promise<void> {
  await new Promise((resolve) => {
    addEventListener('online', resolve, { once: true });
    if (tries <= TIMED_TRIES) setTimeout(resolve, 1000 * 2 ** tries);
  });
  await fetchFile().catch(() => keepTrying(fetchFile, tries + 1));
}
