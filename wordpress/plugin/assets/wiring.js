// Gives the club's elements what a cached page cannot carry: the reader's nonce. It also tells each
// which game is its own, since a game need have no id, and tells each teaser who is signed in.
{
  const LONGEST_WAIT_MS = 15_000;
  /** These lists are live, so they include what an in-page navigation brings. */
  const lists = ['golf-leaderboard', 'golf-sync'].map((tag) => document.getElementsByTagName(tag));
  const teasers = document.getElementsByTagName('golf-today');
  const askedFor = new WeakSet();
  let headers;

  async function fetchHeaders(address) {
    const stop = new AbortController();
    setTimeout(() => stop.abort(), LONGEST_WAIT_MS);
    try {
      const response = await fetch(address, { method: 'POST', signal: stop.signal });
      if (!response.ok) throw new Error(`WordPress gave no nonce: ${response.status}.`);
      return { 'X-WP-Nonce': await response.json() };
    } catch (error) {
      headers = undefined;
      throw error;
    }
  }

  function wire(element) {
    element.game = element.parentElement.querySelector('golf-solitaire');
    element.headers = (isStale) => {
      if (isStale || !headers) headers = fetchHeaders(element.dataset.nonces);
      return headers;
    };
    // Until the element is defined, its link would show to everyone.
    customElements
      .whenDefined(element.localName)
      .then(() => element.querySelector('[slot=sign-in]').style.removeProperty('display'));
  }

  async function askWhoIsReading(teaser) {
    askedFor.add(teaser);
    try {
      // A browser on which no reader has played has no score of theirs, so most visits ask nothing.
      if (!teaser.dataset.reader || !localStorage.getItem('golf-sync:last-reader')) return;
      teaser.profile = await (await fetch(teaser.dataset.reader, { method: 'POST' })).json();
    } catch {
      teaser.profile = null;
    }
  }

  function wireNewElements() {
    for (const element of lists.flatMap((list) => [...list])) {
      if (element.dataset.nonces && !element.headers) wire(element);
    }
    for (const teaser of teasers) if (!askedFor.has(teaser)) askWhoIsReading(teaser);
  }

  wireNewElements();
  // The reader may have signed out in another tab, or before coming back to this page.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) for (const teaser of teasers) askWhoIsReading(teaser);
  });
  // This hears of a new element before the element's first update, so no request lacks its nonce.
  new MutationObserver(wireNewElements).observe(document, { childList: true, subtree: true });
}
