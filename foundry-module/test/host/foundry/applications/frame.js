// The frame around a window's content: its header, its menu of controls and its place on the screen.

import { actionButton, element, icon, localize } from "./dom.js";

function headerButton(action, glyph, ariaLabel) {
  return actionButton(action, { className: `header-control icon fa-solid ${glyph}`, ariaLabel });
}

/** Fills `root` with a header and an empty content area, and returns those parts by name. */
export function buildFrame(root, { contentTag, contentClasses }) {
  const parts = {
    icon: icon("window-icon hidden"),
    title: element("h1", { className: "window-title" }),
    controls: headerButton("toggleControls", "fa-ellipsis-vertical", "Toggle Controls"),
    close: headerButton("close", "fa-xmark", "Close"),
    controlsDropdown: element("menu", { className: "controls-dropdown" }),
    content: element(contentTag, { className: ["window-content", ...contentClasses].join(" ") }),
  };
  const { title, controls, close } = parts;
  parts.header = element("header", { className: "window-header" });
  parts.header.append(parts.icon, title, controls, close);
  root.classList.add("application");
  root.append(parts.header, parts.controlsDropdown, parts.content);
  return parts;
}

/** One entry of the header's menu. */
export function controlEntry({ action, icon: glyph, label, onClick }) {
  const button = actionButton(action, { className: "control" }, icon(glyph), localize(label));
  if (onClick) button.addEventListener("click", onClick);
  return element("li", { className: "header-control" }, button);
}

export const pixels = (length) => (typeof length === "number" ? `${length}px` : "");

/** Centres a window that has no place yet, and keeps any window on the screen. */
export function keepOnScreen(root, position) {
  Object.assign(root.style, { width: pixels(position.width), height: pixels(position.height) });
  const within = (offset, room) => Math.clamp(offset ?? room / 2, 0, Math.max(room, 0));
  return {
    ...position,
    left: within(position.left, innerWidth - root.offsetWidth),
    top: within(position.top, innerHeight - root.offsetHeight),
  };
}
