import { render, type TemplateResult } from "lit";
import { ID } from "../foundry/id.js";
import { batched } from "./batched.js";
import { orTell } from "./failure.js";

export interface WindowControl {
  redraw(): void;
  close(): void;
}

interface WindowSpec {
  /** Identifies the window. Opening a key that is already open brings that window to the front. */
  key: string;
  title: string;
  width: number;
  view(control: WindowControl): TemplateResult;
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
    return this.#spec.view({ redraw: () => this.render(), close: () => this.close() });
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
