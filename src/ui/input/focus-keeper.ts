import type { LitElement } from 'lit';
import { pressOf } from '../../shared/press.js';

const REVEAL_MARGIN_PX = 12;

/** Scrolls a sheet, and never the page, until the foot of something in it shows. */
function reveal(element: Element): void {
  const scroller = element.parentElement?.closest('.scroll');
  if (!scroller) return;
  const hidden = element.getBoundingClientRect().bottom - scroller.getBoundingClientRect().bottom;
  if (hidden > 0) scroller.scrollTop += hidden + REVEAL_MARGIN_PX;
}

/** Keeps focus in a sensible place as screens change, but only if it was inside to begin with. */
export class FocusKeeper {
  readonly #host: LitElement;
  #focused?: Element | null;
  #landing?: Element | null;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  get #root(): ShadowRoot {
    return this.#host.renderRoot as ShadowRoot;
  }

  /**
   * After a click or a tap, keys belong to the game: a carousel may have kept the focus from
   * following the press, and a tool that held on to it would take the Space that means a flip.
   * They are taken before the press acts, so that a page which then moves the focus has the last
   * word. A move acts on release, and all else on the click.
   */
  readonly takeKeys = (event: PointerEvent): void => {
    const isSlotted = (event.target as Node).getRootNode() !== this.#root;
    if (!event.isTrusted || isSlotted) return;
    const focused = this.#root.activeElement;
    const isMove = !!pressOf(event)?.claim;
    const isNeeded =
      event.type === 'pointerup'
        ? isMove && !focused?.matches('[data-move]')
        : !isMove && !!event.detail && (!focused || focused.matches(':is(.bar, .board) button'));
    if (isNeeded) (event.currentTarget as HTMLElement).focus({ preventScroll: true });
  };

  hostUpdate(): void {
    this.#focused = this.#root.activeElement;
  }

  hostUpdated(): void {
    // Later marks belong to whatever lies on top.
    const landing = [...this.#root.querySelectorAll<HTMLElement>('[data-landing]')].pop();
    // The keyboard's column is the player's to move, and the mark only follows it.
    const isSameBoard =
      landing?.matches('.column') && landing.parentNode === this.#landing?.parentNode;
    const hasMoved = (landing !== this.#landing && !isSameBoard) || !this.#focused?.isConnected;
    this.#landing = landing;
    if (!this.#focused || !hasMoved || !landing) return;
    landing.focus({ preventScroll: true });
    reveal(landing.parentElement as Element);
  }
}
