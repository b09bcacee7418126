// Moves what earlier releases of dnd5e and Foundry stored elsewhere to where it is today, so that
// `actor.ts` reads one shape. Only the fields that it reads are moved.

import { all, at } from "./json.js";

const fieldsOf = (value: unknown): object => (typeof value === "object" && value ? value : {});

/** The game system's own fields of an actor or an item, which were its `data` before Foundry 10. */
export const systemOf = (document: unknown): object =>
  fieldsOf(at(document, "system") ?? at(document, "data"));

function effectToday(effect: unknown) {
  const changes = all(at(effect, "changes") ?? at(effect, "system.changes"));
  return {
    ...fieldsOf(effect),
    name: at(effect, "name") ?? at(effect, "label"),
    statuses: at(effect, "statuses") ?? [at(effect, "flags.core.statusId")],
    changes: changes.map((change) => ({
      key: `${at(change, "key")}`.replace(/^data\./, "system."),
    })),
  };
}

function itemToday(item: unknown) {
  const system = systemOf(item);
  const casting = at(system, "spellcasting");
  return {
    ...fieldsOf(item),
    effects: all(at(item, "effects")).map(effectToday),
    system: {
      ...system,
      type: { value: at(system, "type.value") || at(system, "armor.type") },
      hd: at(system, "hd") ?? { denomination: at(system, "hitDice") },
      spellcasting: typeof casting === "string" ? { progression: casting } : casting,
    },
  };
}

export const actorToday = (actor: unknown) => ({
  ...fieldsOf(actor),
  system: systemOf(actor),
  items: all(at(actor, "items")).map(itemToday),
  effects: all(at(actor, "effects")).map(effectToday),
});
