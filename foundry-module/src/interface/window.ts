import { html, nothing, render, type TemplateResult } from "lit";
import { ID } from "../foundry/id.js";
import { batched } from "./batched.js";
import { orTell } from "./failure.js";
import { keepOnScreen } from "./keep-on-screen.js";

export interface WindowControl {
  redraw(): void;
  close(): void;
}

/** What a window shows. On a small screen the `body` scrolls, and the `footer` stays in view. */
type Content = TemplateResult | { body: TemplateResult; footer: TemplateResult };

interface WindowSpec {
  /** Identifies the window. Opening a key that is already open brings that window to the front. */
  key: string;
  title: string;
  width: number;
  /** The actor or item that the window is about. The window closes when that is deleted. */
  subject?: Actor | Item;
  view(control: WindowControl): Content;
  closed?: (() => unknown) | undefined;
}

const windows = new Map<string, LitWindow>();

/** A Foundry window whose content is a Lit template. */
class LitWindow extends foundry.applications.api.ApplicationV2 {
  readonly #spec: WindowSpec;

  constructor(spec: WindowSpec) {
    super({
      id: `${ID}-${spec.key.replace(/\W/g, "-")}`,
      classes: ["stamina-window"],
      window: { title: spec.title, icon: "fa-solid fa-heart-pulse" },
      position: { width: spec.width },
    });
    this.#spec = spec;
  }

  protected override async _renderHTML() {
    const content = this.#spec.view({ redraw: () => this.render(), close: () => this.close() });
    const { body, footer } = "body" in content ? content : { body: content, footer: undefined };
    return html`<div class="stamina-body">${body}</div>
      ${footer ? html`<div class="stamina-footer">${footer}</div>` : nothing}`;
  }

  protected override async _onFirstRender() {
    keepOnScreen(this, this.element);
    // A section that unfolds at the bottom of the body would otherwise open out of sight.
    const reveal = ({ target }: Event) => {
      const section = target as HTMLDetailsElement;
      if (section.open) section.scrollIntoView({ block: "nearest" });
    };
    this.element.addEventListener("toggle", reveal, true);
  }

  get subject() {
    return this.#spec.subject;
  }

  protected override _replaceHTML(template: unknown, content: HTMLElement) {
    render(template, content);
  }

  protected override _onClose() {
    windows.delete(this.#spec.key);
    if (this.#spec.closed) orTell(this.#spec.closed);
  }
}

export async function openWindow(spec: WindowSpec): Promise<void> {
  const window = windows.get(spec.key) ?? new LitWindow(spec);
  windows.set(spec.key, window);
  await window.render({ force: true });
  window.bringToFront();
}

export const redrawWindow = (key: string): void => void windows.get(key)?.render();

export const redrawWindows = batched(() => {
  for (const window of windows.values()) window.render();
});

interface Owned {
  documentName: string;
  uuid: string;
  parent: Owned | null;
  /** On a token, the id of the actor that it is made from. */
  actorId?: string | null;
}

/** Whether a document is `deleted`, is embedded in it, or belongs to a token that is made from it. */
function goesWith(document: Owned | null | undefined, deleted: Owned): boolean {
  if (!document) return false;
  if (document.documentName === "Token" && `Actor.${document.actorId}` === deleted.uuid)
    return true;
  return document.uuid === deleted.uuid || goesWith(document.parent, deleted);
}

export function closeWindowsOf(deleted: Owned): void {
  for (const window of windows.values()) {
    if (goesWith(window.subject, deleted)) window.close();
  }
}

/**
 * Adds a button to Foundry's settings that calls `open`. Foundry wants an application class to
 * construct and render, so it is given one whose `render` only does that.
 */
export function registerMenu(key: string, icon: string, open: () => Promise<void>): void {
  class Menu extends foundry.applications.api.ApplicationV2 {
    override async render() {
      await orTell(open);
      return this;
    }
  }
  const text = (part: string) => `STAMINA.Module.menus.${key}.${part}`;
  const labels = { name: text("name"), label: text("label"), hint: text("hint") };
  game.settings.registerMenu(ID, key, { ...labels, icon, type: Menu, restricted: true });
}
