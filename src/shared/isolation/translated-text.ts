/**
 * Page translation wraps text in `<font>`, and Lit then writes new text to the wrapper, where it
 * never shows. Call before rendering. The translator wraps the text again afterwards.
 */
export function unwrapTranslatedText(root: ParentNode): void {
  // One node again, however many pieces it was cut into: Lit would rewrite only the first.
  for (const wrapper of root.querySelectorAll('font')) wrapper.replaceWith(wrapper.textContent);
}
