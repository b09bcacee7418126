import type { Toolkit } from "../../toolkit.js";
import { as5e } from "./types.js";

export function healersKit(kit: Toolkit, actor: Actor) {
  const [item] = as5e(actor).items.filter(({ identifier, system: { quantity, uses } }) =>
    Boolean(identifier === "healers-kit" && quantity && uses?.value),
  );
  if (!item) return undefined;
  const { quantity = 1, uses } = item.system;
  const stack = { id: item.id, quantity, left: uses?.value ?? 0, max: uses?.max ?? 0 };
  return { name: item.name, changes: kit.oneUseOf(stack, { path: "system.uses.spent", by: 1 }) };
}
