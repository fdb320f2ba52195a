// Gives the club's elements what a cached page cannot carry: the reader's nonce. It also tells each
// which game is its own, since a game need have no id.
{
  const LONGEST_WAIT_MS = 15_000;
  let headers;

  async function fetchHeaders(address) {
    const stop = new AbortController();
    setTimeout(() => stop.abort(), LONGEST_WAIT_MS);
    try {
      const response = await fetch(address, { signal: stop.signal });
      if (!response.ok) throw new Error(`WordPress gave no nonce: ${response.status}.`);
      return { 'X-WP-Nonce': await response.json() };
    } catch (error) {
      headers = undefined;
      throw error;
    }
  }

  for (const element of document.querySelectorAll(
    ':is(golf-leaderboard, golf-sync)[data-nonces]',
  )) {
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
}
