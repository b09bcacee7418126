// Runs in Chromium: finds text on the screen that was meant for a program and not for a person.

const TEXT_ATTRIBUTES = ["aria-label", "alt", "title", "placeholder", "value", "data-tooltip"];

/** Each text in a node, with the element that holds it. */
function* textsIn(node) {
  if (node.nodeType === Node.TEXT_NODE) yield [node.data, node.parentElement];
  if (node.nodeType === Node.ELEMENT_NODE) {
    if (node.matches("style, script")) return;
    for (const name of TEXT_ATTRIBUTES) {
      const text = node.getAttribute(name);
      // Foundry translates a tooltip as it shows it, and an option's value is never shown.
      const isShown = name === "value" ? node.matches("input:not([type=hidden])") : true;
      if (text && isShown && !(name === "data-tooltip" && game.i18n.has(text))) yield [text, node];
    }
  }
  for (const child of [...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])]) {
    yield* textsIn(child);
  }
}

/**
 * Reads everything that is drawn from now on, in hidden tabs too. Returns a set that gathers each
 * text with a flag's path, an untranslated key of the system or the module, or a missing value.
 */
export function watchForStrayText(systemId) {
  const key = `(STAMINA|${systemId.toUpperCase()})\\.\\w`;
  const stray = new RegExp(`\\b(flags\\.\\w|${key}|undefined\\b|NaN\\b)|\\[object Object]`);
  const found = new Set();
  const read = (node) => {
    for (const [text, holder] of textsIn(node)) {
      if (stray.test(text)) found.add(`${text.trim()}, in ${holder?.cloneNode().outerHTML}`);
    }
  };
  new MutationObserver((records) => {
    for (const { type, target, addedNodes } of records) {
      for (const node of type === "childList" ? addedNodes : [target]) read(node);
    }
  }).observe(document.body, {
    ...{ subtree: true, childList: true, characterData: true },
    attributeFilter: TEXT_ATTRIBUTES,
  });
  return found;
}
