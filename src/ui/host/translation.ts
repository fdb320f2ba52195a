/**
 * Page translation wraps text in `<font>`, and Lit then writes new text to the wrapper, where it
 * never shows. Call before rendering. The translator wraps the text again afterwards.
 */
export function unwrapTranslatedText(root: ParentNode): void {
  for (const wrapper of root.querySelectorAll('font')) wrapper.replaceWith(...wrapper.childNodes);
}
