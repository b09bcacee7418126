import { type CSSResult, type CSSResultGroup, LitElement, type PropertyDeclarations } from "lit";
import type { Status } from "stamina-engine/slim";
import { controls, theme } from "./styles.js";

/**
 * Reactive properties that have no attribute. Subclasses `declare` them and give defaults in the
 * constructor, because a class field would hide Lit's accessor.
 */
export function reactive(...names: string[]): PropertyDeclarations {
  return Object.fromEntries(names.map((name) => [name, { attribute: false }]));
}

/** Compares two statuses by content, since hosts make a new object on every redraw. */
export function differs(before: Status | undefined, after: Status | undefined): boolean {
  return JSON.stringify(before) !== JSON.stringify(after);
}

/**
 * Cancels the second click of a double click on a button. The first may already have acted, and
 * another button may now be in the same place.
 */
function dropSecondClick(event: MouseEvent): void {
  const onButton = event.composedPath().some((node) => (node as Element).localName === "button");
  if (event.detail < 2 || !onButton) return;
  event.preventDefault();
  event.stopPropagation();
}

export class StaminaElement extends LitElement {
  static override styles: CSSResultGroup = [theme, controls];

  constructor() {
    super();
    // Keys stay inside the element. The host page cannot see that a box in a shadow root has the
    // focus, and would run its hotkeys.
    this.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") event.stopPropagation();
    });
    this.addEventListener("click", dropSecondClick, true);
  }

  /**
   * In another document, such as a popped-out window, this makes a shadow root with no styles.
   * Lit's style sheets work only in this script's document, so `connectedCallback` makes new ones.
   */
  protected override createRenderRoot() {
    if (this.ownerDocument === document) return super.createRenderRoot();
    return this.attachShadow((this.constructor as typeof LitElement).shadowRootOptions);
  }

  override connectedCallback() {
    super.connectedCallback();
    const { shadowRoot, ownerDocument } = this;
    const view = ownerDocument.defaultView;
    if (!view || shadowRoot?.adoptedStyleSheets?.length !== 0) return;
    const { elementStyles } = this.constructor as typeof LitElement;
    shadowRoot.adoptedStyleSheets = (elementStyles as CSSResult[]).map(({ cssText }) => {
      const sheet = new view.CSSStyleSheet();
      sheet.replaceSync(cssText);
      return sheet;
    });
  }

  protected find<T extends HTMLElement = HTMLElement>(selector: string): T | null {
    return this.renderRoot.querySelector<T>(selector);
  }

  /** Moves the focus once the pending changes are drawn. */
  protected async focusOn(selector: string): Promise<void> {
    await this.updateComplete;
    this.find(selector)?.focus();
  }

  protected announceChange(): void {
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }
}
