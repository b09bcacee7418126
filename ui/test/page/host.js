// A minimal host page: it owns a character and answers the panel's requests.

import { apply, createCharacter, Dice, diceFor, forecast, status } from "stamina-engine";
import { defineElements, setTranslate } from "../../src/index.ts";

defineElements();

const host = {
  /** Every event that reached the page, as [type, detail]. */
  heard: [],
  /** While a test sets this function, it answers the panel's requests in place of the engine. */
  respond: null,
  setTranslate,
  take,

  mount(tag, properties) {
    host.heard = [];
    host.respond = null;
    host.element = Object.assign(document.createElement(tag), properties);
    document.getElementById("stage").replaceChildren(host.element);
  },

  play(tag, sheet, actions, properties) {
    host.mount(tag, properties);
    host.dice = new Dice(1);
    show(createCharacter(sheet));
    for (const action of actions) take(action);
  },
};

function show(character) {
  host.character = character;
  Object.assign(host.element, {
    status: status(character),
    houseRules: character.sheet.houseRules,
    forecast: (actions) => forecast(character, actions),
    diceFor: (action) => diceFor(character, action),
  });
}

function take(action) {
  const { character, events } = apply(host.character, action, { dice: host.dice });
  show(character);
  return { status: status(character), events };
}

const TYPES = ["action", "undo", "speed", "open", "select", "open-member"];

for (const type of [...TYPES.map((name) => `stamina-${name}`), "keydown"]) {
  document.addEventListener(type, (event) => {
    host.heard.push([type, event.key ?? event.detail]);
    const engine = async () => type === "stamina-action" && take(event.detail);
    event.respondWith?.((host.respond ?? engine)());
  });
}

globalThis.host = host;
