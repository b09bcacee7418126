// Runs in Chromium: tries every control of the module's windows and cards, and keeps all that they say.

const OURS =
  ".stamina-window, .stamina-card, .stamina-offer, stamina-bar, .stamina-open-party, #hud";
const SAID_ALOUD = [
  "aria-label",
  "aria-valuetext",
  "aria-description",
  "title",
  "placeholder",
  "alt",
];

/** Every element in and below these, through shadow roots. */
const within = (roots) =>
  roots.flatMap((root) =>
    [root, ...root.querySelectorAll("*")].flatMap((element) => [
      element,
      ...within([...(element.shadowRoot?.children ?? [])]),
    ]),
  );

/** The window's own buttons are the host's. */
const ours = () =>
  within([...document.querySelectorAll(OURS)]).filter(
    (element) => !element.matches("style, .window-header button"),
  );

function textsOf(element) {
  const own = [...element.childNodes].filter(({ nodeType }) => nodeType === Node.TEXT_NODE);
  return [...own.map(({ data }) => data), ...SAID_ALOUD.map((name) => element.getAttribute(name))];
}

const fire = (element, type) =>
  element.dispatchEvent(new Event(type, { bubbles: true, composed: type === "input" }));

/** What can be done with a control, each under a name that outlasts a redraw. */
function usesOf(element) {
  if (element.disabled) return [];
  if (element.matches("select option")) {
    const choose = () => {
      element.selected = true;
      fire(element.closest("select"), "change");
    };
    return [[element.text, choose]];
  }
  if (!element.matches("button, [type=radio], [type=checkbox]")) return [];
  const label = (element.labels?.[0] ?? element).textContent.replace(/\d+/g, "").trim();
  return [[`${element.type} ${label || element.ariaLabel}`, () => element.click()]];
}

function typeEverywhere(text) {
  for (const box of ours().filter((one) =>
    one.matches("input[type=text], input:not([type]), textarea"),
  )) {
    if (box.readOnly || box.value === text) continue;
    box.value = text;
    for (const type of ["input", "change"]) fire(box, type);
  }
}

/** Notes what is on the screen now. */
export function look(seen) {
  for (const text of ours().flatMap(textsOf)) if (text?.trim()) seen.add(text.trim());
}

/** `open` brings up a window, and again whenever a control has closed it. `typed` goes into every box. */
export async function wander({ world }, seen, open, typed) {
  const used = new Set();
  const settle = async () => {
    await world.settle();
    look(seen);
  };
  const known = new WeakSet();
  for (;;) {
    if (!document.querySelector(".stamina-window")) await open();
    await settle();
    if (typed) typeEverywhere(typed);
    await settle();
    // What a control has just brought up comes first, since the next one may take it away.
    const elements = ours();
    const fresh = elements.filter((element) => !known.has(element));
    for (const element of elements) known.add(element);
    const uses = [...fresh, ...elements].flatMap(usesOf);
    const [name, use] = uses.find(([name]) => !used.has(name)) ?? [];
    if (!use) break;
    used.add(name);
    use();
  }
  for (const close of document.querySelectorAll(".stamina-window .window-header button"))
    close.click();
}
