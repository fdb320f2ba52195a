// Gives the club's elements what a cached page cannot carry: the reader's nonce. It also tells each
// which game is its own, since a game need have no id.
{
  const LONGEST_WAIT_MS = 15_000;
  /** These lists are live, so they include what an in-page navigation brings. */
  const lists = ['golf-leaderboard', 'golf-sync'].map((tag) => document.getElementsByTagName(tag));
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

  function wireNewElements() {
    for (const element of lists.flatMap((list) => [...list])) {
      if (element.dataset.nonces && !element.headers) wire(element);
    }
  }

  wireNewElements();
  // This hears of a new element before the element's first update, so no request lacks its nonce.
  new MutationObserver(wireNewElements).observe(document, { childList: true, subtree: true });
}
