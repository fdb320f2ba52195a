// A host page's own Lit component, to be bundled with its own copy of Lit.
import { html, LitElement } from 'lit';

customElements.define(
  'club-news',
  class extends LitElement {
    render() {
      return html`<h1>Club news</h1>`;
    }
  },
);
