// How Check this world presses dnd5e's own buttons.

import type { Routes, Toolkit } from "../../toolkit.js";
import { takeRest } from "./rests.js";
import { as5e, TEMPMAX } from "./types.js";

/** The id of the spell that is added to a scratch copy, and of that spell's one activity. */
const SPELL = "staminaCheck0000";
const SLOTS = "system.spells.spell1";

type Call<Result> = (config: object, dialog?: object, message?: object) => Promise<Result>;

interface Buttons {
  applyDamage: Call<unknown>;
  rollAbilityCheck: Call<Roll[] | null>;
  items: {
    get(id: string): { system: { activities: Map<string, { use: Call<unknown> }> } } | undefined;
  };
}

const buttons = (actor: Actor) => actor as unknown as Buttons;

const noDialogOrMessage = () => [{ configure: false }, { create: false }] as const;

export const routes = (kit: Toolkit): Routes => ({
  prepare(data) {
    const values = {
      [TEMPMAX]: 0,
      "system.attributes.exhaustion": 0,
      "system.attributes.death.failure": 0,
      "system.attributes.death.success": 0,
      [`${SLOTS}.value`]: 1,
      [`${SLOTS}.override`]: 1,
    };
    for (const [path, value] of Object.entries(values))
      foundry.utils.setProperty(data, path, value);
    // The copy is given a spell, so that the world needs no caster and no template is placed.
    const activities = { [SPELL]: { _id: SPELL, type: "utility" } };
    const system = { level: 1, method: "spell", activities };
    (data.items as object[]).push({ _id: SPELL, name: kit.t("title"), type: "spell", system });
  },

  blank: () => ({ type: "character", system: { attributes: { hp: { value: 20, max: 20 } } } }),

  maximum(actor) {
    const { effectiveMax, max } = as5e(actor).system.attributes.hp;
    return effectiveMax ?? max;
  },

  hit: (actor, value) =>
    buttons(actor).applyDamage([{ type: "slashing", value }], { isDelta: true, ignore: true }),

  cure: (actor, value, origin) =>
    buttons(actor).applyDamage([{ type: "healing", value }], {
      isDelta: true,
      ignore: true,
      origin,
    }),

  shortRest: (actor) => takeRest(actor, "short", 1),
  longRest: (actor) => takeRest(actor, "long", 8),

  async spend(actor) {
    const config = { ability: "str", spendStamina: true };
    return (await buttons(actor).rollAbilityCheck(config, ...noDialogOrMessage()))?.[0];
  },

  spell(actor) {
    const activity = buttons(actor).items.get(SPELL)?.system.activities.get(SPELL);
    const usage = { castWithStamina: {}, subsequentActions: false };
    return (
      activity && {
        cast: () => activity.use(usage, ...noDialogOrMessage()),
        slots: () => Number(kit.storedValue(actor, `${SLOTS}.value`)),
      }
    );
  },
});
