import type { LitElement } from 'lit';
import firstDraw from './first-draw.css?inline';

/** A constructed sheet passes a strict CSP, but serves one document only: each gets its own. */
const sheetsOf = new WeakMap<Document, CSSStyleSheet[]>();

/** Styles an element. Parsing takes time, so a table that starts at once gets only its own rules. */
export class Styles {
  readonly #host: LitElement;
  #sources = [firstDraw];

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  /** Call before drawing anything but a table in play. */
  addOtherScreens(otherScreens: string): void {
    if (this.#sources.includes(otherScreens)) return;
    this.#sources = [firstDraw, otherScreens];
    this.#adopt();
  }

  /** Also after a move to another document, which takes the sheets away. */
  hostConnected(): void {
    this.#adopt();
  }

  #adopt(): void {
    const { ownerDocument, shadowRoot } = this.#host;
    const view = ownerDocument.defaultView;
    if (!view || !shadowRoot) return;
    const sheets = sheetsOf.get(ownerDocument) ?? [];
    sheetsOf.set(ownerDocument, sheets);
    for (const source of this.#sources.slice(sheets.length)) {
      const sheet = new view.CSSStyleSheet();
      sheet.replaceSync(source);
      sheets.push(sheet);
    }
    const pagesOwn = [...shadowRoot.adoptedStyleSheets].filter((sheet) => !sheets.includes(sheet));
    shadowRoot.adoptedStyleSheets = [...sheets.slice(0, this.#sources.length), ...pagesOwn];
  }
}
