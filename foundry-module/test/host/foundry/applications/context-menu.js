import { element, localize } from "./dom.js";

/** A menu that opens at the pointer, on whatever matches `selector` inside `container`. */
export class ContextMenu {
  #drawn;

  constructor(container, selector, menuItems, { eventName = "contextmenu", onOpen } = {}) {
    Object.assign(this, { menuItems, onOpen });
    container.addEventListener(eventName, (event) => {
      const target = event.target.closest(selector);
      if (!target) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      ui.context?.close();
      ui.context = this;
      this.onOpen?.(target);
      this.render(target, { event });
    });
  }

  /** v14 renames an entry's `name`, `condition` and `callback` to `label`, `visible` and `onClick`. */
  render(target, options) {
    const menu = element("menu", { className: "context-items" });
    for (const entry of this.menuItems) {
      const shown = entry.visible ?? entry.condition ?? true;
      if (!(shown instanceof Function ? shown(target) : shown)) continue;
      const item = element(
        "li",
        { className: "context-item" },
        localize(entry.label ?? entry.name),
      );
      item.onclick = (event) =>
        entry.onClick ? entry.onClick(event, target) : entry.callback(target);
      menu.append(item);
    }
    this.#drawn = element("nav", { id: "context-menu" }, menu);
    this._setPosition(this.#drawn, target, options);
    target.ownerDocument.addEventListener("click", () => this.close(), { once: true });
  }

  _setPosition(menu, target, options) {
    this._setFixedPosition(menu, target, options);
  }

  _setFixedPosition(menu, target, { event }) {
    target.ownerDocument.body.append(menu);
    menu.style.left = `${Math.min(event.clientX, innerWidth - menu.offsetWidth)}px`;
    menu.style.top = `${Math.min(event.clientY, innerHeight - menu.offsetHeight)}px`;
  }

  close() {
    this.#drawn?.remove();
  }
}
