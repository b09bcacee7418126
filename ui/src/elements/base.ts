import { type CSSResultGroup, LitElement, type PropertyDeclarations } from "lit";
import type { Status } from "stamina-engine/slim";
import { controls, theme } from "./styles.js";

/**
 * Reactive properties that have no attribute. Subclasses `declare` them and give defaults in the
 * constructor, because a class field would hide Lit's accessor.
 */
export function reactive(...names: string[]): PropertyDeclarations {
  return Object.fromEntries(names.map((name) => [name, { attribute: false }]));
}

/** Hosts make a new status on every redraw, so only its content tells of a change. */
export function differs(before: Status | undefined, after: Status | undefined): boolean {
  return JSON.stringify(before) !== JSON.stringify(after);
}

export class StaminaElement extends LitElement {
  static override styles: CSSResultGroup = [theme, controls];

  constructor() {
    super();
    // A page cannot see that the focus is in a shadow root's box, and would run its hotkeys.
    this.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") event.stopPropagation();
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
