/**
 * Offers `claim` each element under a root, now and as they are added, and calls `settled` after
 * each batch. It looks into the open shadow roots of the elements that are not claimed.
 */
export function watcher(
  claim: (element: HTMLElement) => boolean,
  settled: () => void,
): (root: Document | ShadowRoot) => void {
  const awaitedTags = new Set<string>();
  let nextSearch: number | undefined;

  const observer = new MutationObserver((changes) => {
    for (const { addedNodes } of changes) addedNodes.forEach(search);
    settled();
  });

  function visit(element: Element): void {
    const { localName: tag, shadowRoot } = element;
    if (claim(element as HTMLElement)) return;
    if (shadowRoot) return enter(shadowRoot);
    if (!tag.includes('-') || awaitedTags.has(tag) || element.matches(':defined')) return;
    // The page's own component gets its shadow root when it is defined, which no observer hears.
    awaitedTags.add(tag);
    void customElements.whenDefined(tag).then(() => {
      clearTimeout(nextSearch);
      nextSearch = setTimeout(() => watch(document));
    });
  }

  function search(node: Node): void {
    if (node instanceof HTMLElement) visit(node);
    (node as Partial<ParentNode>).querySelectorAll?.('*').forEach(visit);
  }

  function enter(root: Node): void {
    observer.observe(root, { childList: true, subtree: true, attributeFilter: ['loading'] });
    search(root);
  }

  function watch(root: Node): void {
    enter(root);
    settled();
  }

  return watch;
}
