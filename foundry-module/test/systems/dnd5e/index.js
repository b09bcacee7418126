import { extendActor } from "./actor.js";
import { addForms } from "./forms.js";
import { addRests } from "./rests.js";
import { addRolls } from "./rolls.js";

const STATUSES = ["dead", "unconscious", "prone", "concentrating"];
const SETTINGS = { disableConcentration: false, bloodied: "player" };

/** A stand-in for dnd5e 5.3.3: its storage, clamps and order of hooks, written from its source. */
export const dnd5e = {
  id: "dnd5e",
  install(client) {
    const { Hooks, CONFIG, game } = client.globals;
    Hooks.once("init", () => {
      const layers = [extendActor, addRolls, addRests, addForms];
      const Base = CONFIG.Actor.documentClass;
      CONFIG.Actor.documentClass = layers.reduce((Actor, layer) => layer(Actor, client), Base);
      for (const [key, value] of Object.entries(SETTINGS)) {
        game.settings.register("dnd5e", key, { default: value });
      }
    });
    // The system throws away whatever was in the list before.
    Hooks.once("i18nInit", () => {
      const list = CONFIG.statusEffects;
      if (list.length > 0) throw new Error("dnd5e would have dropped these status effects");
      for (const id of STATUSES) {
        const status = { id, _id: `dnd5e${id}`.padEnd(16, "0"), name: id };
        if (game.release.generation >= 14) list[id] = status;
        else list.push(status);
      }
    });
  },
};
