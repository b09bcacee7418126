// What the stand-ins for several game systems need.

export function addStatuses({ CONFIG, game }, ids) {
  for (const id of ids) {
    const status = { id, name: id };
    if (game.release.generation >= 14) CONFIG.statusEffects[id] = status;
    else CONFIG.statusEffects.push(status);
  }
}

/** A finished roll that shows these faces. */
export function rolled(client, formula, ...faces) {
  client.world.faces.push(...faces);
  return new client.globals.Roll(formula).evaluate();
}

/** The user clicks on a chat card that holds a roll. */
export function clickCard(client, roll, data = {}) {
  const message = { id: client.world.newId(), rolls: [roll], speaker: {}, flavor: "", ...data };
  const drawn = { ".dice-formula": roll.formula, ".dice-total": roll.total };
  const querySelectorAll = (selector) => [{ textContent: ` ${drawn[selector]} ` }];
  const element = Object.assign(new EventTarget(), { querySelectorAll });
  client.globals.Hooks.callAll("renderChatMessageHTML", message, element, {});
  element.dispatchEvent(new Event("click"));
}

/** `{ con: 10 }` as `{ con: { value: 10 } }`, or under another key. */
export const wrapped = (numbers, key = "value") =>
  Object.fromEntries(Object.entries(numbers).map(([name, n]) => [name, { [key]: n }]));

export const item = (name, type, system, flags = {}) => ({
  _id: name.replace(/\W/g, "").padEnd(16, "0").slice(0, 16),
  name,
  type,
  system,
  flags,
});
