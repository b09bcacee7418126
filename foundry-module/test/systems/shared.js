// What the tests of several game systems need.

/** A finished roll that shows these faces. */
export function rolled(client, formula, ...faces) {
  client.world.faces.push(...faces);
  return new client.globals.Roll(formula).evaluate();
}

/** The user clicks on a chat card that holds a roll. */
export function clickCard(client, roll, data = {}) {
  const message = new client.globals.ChatMessage({
    _id: client.world.newId(),
    rolls: [roll],
    ...data,
  });
  // It is on this page alone, so what a system notes in it as it is drawn goes nowhere.
  message.setFlag = async () => message;
  const drawn = { ".dice-formula": roll.formula, ".dice-total": roll.total };
  const element = Object.assign(new EventTarget(), {
    querySelectorAll: (selector) =>
      selector in drawn ? [{ textContent: ` ${drawn[selector]} ` }] : [],
    querySelector: () => null,
    closest: () => null,
  });
  client.globals.Hooks.callAll("renderChatMessageHTML", message, element, {});
  element.dispatchEvent(new Event("click"));
}

/** `{ con: 10 }` as `{ con: { value: 10 } }`, or under another key. */
export const wrapped = (numbers, key = "value") =>
  Object.fromEntries(Object.entries(numbers).map(([name, n]) => [name, { [key]: n }]));

/** A document id that is easy to recognise. */
export const idOf = (name) =>
  name
    .replace(/[^a-z\d]/gi, "")
    .padEnd(16, "0")
    .slice(0, 16);

export const item = (name, type, system, flags = {}) => ({
  _id: idOf(name),
  name,
  type,
  system,
  flags,
});

/** An active effect that adds to the number at each path. v14 migrates this, which is v13's shape. */
export const effect = (name, adds = {}, data = {}) => ({
  _id: idOf(name),
  name,
  changes: Object.entries(adds).map(([key, value]) => ({ key, mode: 2, value: String(value) })),
  ...data,
});

export const addEffect = (actor, data) =>
  actor.createEmbeddedDocuments("ActiveEffect", [data], { keepId: true });

export const removeEffect = (actor, { _id }) =>
  actor.deleteEmbeddedDocuments("ActiveEffect", [_id]);
