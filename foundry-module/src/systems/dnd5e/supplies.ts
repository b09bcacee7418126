// The food and healer's kits in a dnd5e actor's pack. An empty stack is not deleted, so that an
// undo can refill it.

import type { Rations, SystemAdapter, Toolkit } from "../../toolkit.js";
import { as5e, type Item5e } from "./types.js";

const ONE_USE = { path: "system.uses.spent", by: 1 };
const ONE_ITEM = { path: "system.quantity", by: -1 };

export const supplies = (kit: Toolkit) => ({
  ration,
  rations: (actor: Actor) => rations(kit, actor),
  healersKit: (actor: Actor) => healersKit(kit, actor),
});

const foodOf = (actor: Actor): Item5e[] =>
  as5e(actor).items.filter(
    ({ type, system }) => type === "consumable" && system.type?.value === "food",
  );

const stackOf = ({ id, system: { quantity = 1, uses } }: Item5e) => ({
  id,
  quantity,
  left: uses?.value ?? 0,
  max: uses?.max ?? 0,
});

/** The food that a surge uses up: rations if there are any, or else any food or drink. */
const ration: SystemAdapter["ration"] = (actor) => {
  const hasServings = ({ system: { uses } }: Item5e) => Boolean(uses?.max && !uses.autoDestroy);
  const food = foodOf(actor).filter(
    (item) => item.system.quantity && (!hasServings(item) || item.system.uses?.value),
  );
  const item = food.find(({ identifier }) => identifier === "rations") ?? food[0];
  if (!item) return undefined;
  return {
    name: item.name,
    change: { item: item.id, ...(hasServings(item) ? ONE_USE : ONE_ITEM) },
  };
};

/**
 * dnd5e files water and fodder under food too, so rations go by their name, or by their identifier,
 * which a translation keeps. An item with several uses holds that many.
 */
const rations = (kit: Toolkit, actor: Actor): Rations[] =>
  foodOf(actor)
    .filter(({ name, identifier }) => kit.saysRation(name, identifier))
    .map((item) => {
      const { name } = item;
      const stack = stackOf(item);
      const { id, quantity, left, max } = stack;
      if (max <= 1) return { name, count: quantity, changes: [{ item: id, ...ONE_ITEM }] };
      const count = quantity && (quantity - 1) * max + left;
      return { name, count, changes: kit.oneUseOf(stack, ONE_USE) };
    });

function healersKit(kit: Toolkit, actor: Actor) {
  const [item] = as5e(actor).items.filter(({ identifier, system: { quantity, uses } }) =>
    Boolean(identifier === "healers-kit" && quantity && uses?.value),
  );
  return item && { name: item.name, changes: kit.oneUseOf(stackOf(item), ONE_USE) };
}
