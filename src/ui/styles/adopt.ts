import css from './index.css?inline';

const sheets = new WeakMap<Document, CSSStyleSheet>();

/** A constructed sheet passes a strict CSP, but serves one document only: each gets its own. */
export function adoptStyles(root: ShadowRoot): ShadowRoot {
  const { ownerDocument } = root;
  const view = ownerDocument.defaultView;
  if (!view) return root;
  let sheet = sheets.get(ownerDocument);
  if (!sheet) {
    sheet = new view.CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(ownerDocument, sheet);
  }
  root.adoptedStyleSheets = [sheet];
  return root;
}
