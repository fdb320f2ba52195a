export function sendError(element: HTMLElement, code: string, message: string): void {
  console.warn(`<${element.localName}>: ${message}`);
  element.dispatchEvent(
    new CustomEvent('golf-error', { detail: { code, message }, bubbles: true, composed: true }),
  );
}
