// Helpers for building elements. They work only in a browser.

/** Makes an element with these properties and children. */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(globalThis.document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** The top-level elements of some markup. */
export const parseElements = (markup) => [...element("div", { innerHTML: markup }).children];

export const icon = (className) => element("i", { className, inert: true });

/** A button that asks its window for `action`. */
export function actionButton(action, properties, ...children) {
  const button = element("button", { type: "button", ...properties }, ...children);
  button.dataset.action = action;
  return button;
}

export const localize = (key) => (key ? game.i18n.localize(String(key)) : "");
