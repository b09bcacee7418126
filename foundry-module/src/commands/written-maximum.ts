// Keeps our raised maximum out of the stored data, and works out how far an update moves the real one.

import { type Changes, drop, numberAt, put, valueAt, writtenAt } from "../host/changes.js";
import { numberOf } from "../model/number.js";
import { system, type UpdateKind } from "./adapter.js";
import { creatureOf } from "./creature.js";
import type { Standing } from "./standing.js";
import { wasTyped } from "./typed.js";

interface Reading {
  /** `form` if the update's numbers are on the scale of the system's own maximum. */
  kind: UpdateKind | undefined;
  raises: number;
}

/** `to` is the number that the update writes as the hit points, if any. */
export function readMaximum(
  actor: Actor,
  standing: Standing,
  changes: Changes,
  given: UpdateKind | undefined,
  to: number | undefined,
): Reading {
  const { shown, sheet } = standing;
  const { max: path } = system().paths;
  const kind = given === "bonus" ? undefined : given;
  const reading = (kind: UpdateKind | undefined, moves: number | undefined): Reading => ({
    kind,
    raises:
      given === "bonus" || moves === undefined
        ? triedRaise(actor, standing, changes)
        : moves + (system().raises?.(actor, changes) ?? 0),
  });
  if (!path || writtenAt(changes, path) === undefined) return reading(kind, 0);
  const [sent, stored] = [numberAt(changes, path), numberAt(actor._source as Changes, path)];
  const [prepared, addition] = [Number(valueAt(actor, path)), shown.max - sheet.hitPoints];

  if (kind !== "resize" && sent !== stored && (sent === prepared || sent === shown.max)) {
    if (addition) drop(changes, path);
    return reading(kind, 0);
  }
  // Only a writer that has read the stored data knows the system's own maximum.
  const ownTerms = kind ?? (addition ? "form" : undefined);
  if (sent === stored) return reading(ownTerms, 0);
  if (sent === undefined) return reading(ownTerms, undefined);

  const added = sent - prepared;
  if (!kind && addition && readsOurs(standing, added, to) && !wasTyped(sent)) {
    const own = stored ?? prepared - addition;
    put(changes, { [path]: Math.max(1, own + added) });
    return reading(kind, Math.max(1 - own, added));
  }
  return reading(ownTerms, stored === undefined ? undefined : sent - stored);
}

/** Whether a new maximum was worked out from the raised one, and is not one of the system's own. */
function readsOurs({ shown, sheet, history }: Standing, added: number, to = shown.value): boolean {
  if (to !== shown.value + added) {
    const kept = to === shown.value || to === Math.min(shown.value, shown.max + added);
    return kept && Math.abs(added) <= Math.abs(shown.max - sheet.hitPoints) / 3;
  }
  // The hit points move by the same amount. At full health a fall could also be rerolled hit points, unless it restores a maximum that we raised.
  const states = [history.log.checkpoint.state, ...history.played.map(({ after }) => after)];
  const restores = () => states.some(({ character }) => numberOf(character).max === to);
  return added > 0 || shown.value < shown.max || restores();
}

/** Only the system knows how it derives a maximum, so the update is tried on a copy. */
function triedRaise(actor: Actor, { sheet }: Standing, changes: Changes): number {
  const { system: data } = foundry.utils.expandObject(changes) as Changes;
  const copy = actor.clone({ system: data } as Actor.CreateData, { keepId: true });
  return (creatureOf(copy)?.sheet ?? sheet).hitPoints - sheet.hitPoints;
}
