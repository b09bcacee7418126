// How Check this world presses pf1's own buttons.

import type { Changes, Routes, Toolkit } from "../../toolkit.js";
import { asPF, type DamageOptions, HP, type ItemPF } from "./types.js";

interface Buttons {
  applyDamage(value: number, options?: DamageOptions): Promise<unknown>;
  rollSkill(skill: string, options: object): Promise<unknown>;
}

interface Spell extends ItemPF {
  defaultAction?: { hasTemplate?: boolean };
  use(options: object): Promise<unknown>;
}

const buttons = (actor: Actor) => actor as unknown as Buttons;

const NO_DIALOG_OR_MESSAGE = { skipDialog: true, chatMessage: false };

/**
 * Whether the check can cast a spell with stamina. One with a template would wait for a click on
 * the canvas.
 */
const isCastable = (item: Spell): boolean =>
  item.type === "spell" &&
  item.system.level === 1 &&
  Boolean(item.spellbook?.spontaneous && item.canUse && item.defaultAction) &&
  !item.system.atWill &&
  !item.defaultAction?.hasTemplate;

export const routes = (kit: Toolkit): Routes => ({
  prepare(data) {
    foundry.utils.setProperty(data, `${HP}.nonlethal`, 0);
    // Items lose their script calls, which could change the real world when the check uses them.
    for (const { system } of data.items as { system: Changes }[]) delete system.scriptCalls;
  },

  hit: (actor, amount) => buttons(actor).applyDamage(amount),

  cure: (actor, total, { id, rolls }) =>
    buttons(actor).applyDamage(-total, { message: { id: id ?? "", rolls } }),

  shortRest: (actor) => asPF(actor).performRest({ hours: 1 }),

  async spend(actor) {
    // Without a chat message `rollSkill` returns only message data, so the roll comes from a hook.
    let made: Roll | undefined;
    const hook = Hooks.on("pf1PreD20Roll", (roll, { speaker }) => {
      if (speaker?.actor === actor.id) made = roll;
    });
    try {
      await buttons(actor).rollSkill("clm", { ...NO_DIALOG_OR_MESSAGE, spendStamina: true });
    } finally {
      Hooks.off("pf1PreD20Roll", hook);
    }
    return made;
  },

  spell(actor) {
    const [spell] = asPF(actor).items.filter((item) => isCastable(item as Spell)) as Spell[];
    return (
      spell && {
        cast: () => spell.use({ ...NO_DIALOG_OR_MESSAGE, options: { castWithStamina: {} } }),
        slots: () => Number(kit.valueAt(spell, "spellbook.spells.spell1.value") ?? 0),
      }
    );
  },
});
