// What an action takes from the actor's pack. With an empty pack it is still allowed: water can
// come from a stream, and a healer's kit from a companion.

import { system } from "../adapter/adapter.js";
import { t } from "../foundry/text.js";
import { isAction, type LogEntry, type ResourceChange, type Step } from "../log/entry.js";

/** What an entry takes from the pack, and the line of its card that says so. */
export type Supplies = Pick<LogEntry, "note" | "owes">;

export function suppliesFor(actor: Actor, steps: Step[]): Supplies {
  const actions = steps.filter(isAction).map(({ action }) => action);
  const eats = actions.some((action) => action.type === "surge" && action.source === "ration");
  if (eats && system().ration) {
    const ration = system().ration?.(actor);
    if (!ration) return { note: t("card.emptyPack") };
    return { note: t("card.ate", { item: ration.name }), owes: [ration.change] };
  }
  if (actions.some(({ type }) => type === "healersKit") && system().healersKit) {
    const kit = system().healersKit?.(actor);
    if (!kit) return { note: t("card.noKit") };
    return { note: t("card.usedKit", { item: kit.name }), owes: kit.changes };
  }
  return {};
}

const rationsOf = (actor: Actor) => system().rations?.(actor) ?? [];

/** How many whole rations an actor carries. It is unknown without an item for them, even an empty one. */
export function rationCount(actor: Actor): number | undefined {
  const counts = rationsOf(actor).map(({ count }) => Math.max(0, Math.floor(count)));
  return counts.length > 0 ? counts.reduce((sum, count) => sum + count) : undefined;
}

/** What a night's meal takes from the pack. It owes nothing if there is no ration to eat. */
export function mealFor(actor: Actor): Supplies {
  const meal = rationsOf(actor).find(({ count }) => count >= 1);
  if (!meal) return { note: t("card.hungry") };
  return { note: t("card.ate", { item: meal.name }), owes: meal.changes };
}

/** A stack of items that have several uses each. */
export interface Stack {
  id: string;
  quantity: number;
  /** The uses left in the item that is open. `max` is those of a new one. */
  left: number;
  max: number;
}

/**
 * The changes that take one use from a stack. `use` is how one use moves the system's count. The
 * last use of an item opens the next, and the last item stays when it is empty, so that undo can
 * refill it.
 */
export function oneUseOf(
  { id: item, quantity, left, max }: Stack,
  use: ResourceChange,
): ResourceChange[] {
  if (left > 1 || quantity === 1) return [{ ...use, item }];
  return [
    { item, path: "system.quantity", by: -1 },
    { ...use, item, by: use.by * (1 - max) },
  ];
}
