// Lays values over an actor's prepared data, as an active effect would, and takes them off again.

import { valueAt } from "./changes.js";

interface Field {
  owner: object;
  key: string;
  shown: unknown;
  hidden: unknown;
}

interface Overlay {
  /**
   * The actor's `system` that was covered. Foundry makes a new one whenever it resets the actor.
   */
  system: object;
  fields: Field[];
}

const overlays = new WeakMap<Actor, Overlay>();

/** Values to lay over prepared data. The keys of `values` are paths under `target`. */
export interface Layer {
  target: object;
  values: Record<string, unknown>;
}

/** Lays values over an actor's prepared data. A field that has only a getter is left as it is. */
export function cover(actor: Actor, layers: Layer[]): void {
  const fields = layers.flatMap(({ target, values }) =>
    Object.entries(values).map(([path, shown]) => {
      const dot = path.lastIndexOf(".");
      const owner = Object(dot < 0 ? target : valueAt(target, path.slice(0, dot)));
      const key = path.slice(dot + 1);
      return { owner, key, shown, hidden: owner[key] };
    }),
  );
  show(actor, fields);
}

function show(actor: Actor, fields: Field[]): void {
  const covered = fields.filter(({ owner, key, shown }) => Reflect.set(owner, key, shown));
  overlays.set(actor, { system: actor.system, fields: covered });
}

/**
 * Puts the system's own values back, and returns the fields that were covered. If the actor has
 * been reset or a field changed since, it does nothing: other code may still hold the old data.
 */
export function uncover(actor: Actor): Field[] | undefined {
  const overlay = overlays.get(actor);
  overlays.delete(actor);
  if (overlay?.system !== actor.system) return undefined;
  const { fields } = overlay;
  if (!fields.every(({ owner, key, shown }) => Reflect.get(owner, key) === shown)) return undefined;
  for (const { owner, key, hidden } of fields) Reflect.set(owner, key, hidden);
  return fields;
}

/** Runs `read`, up to its first `await`, with the system's own numbers in the prepared data. */
export function withSystemNumbers<T>(actor: Actor, read: () => T): T {
  const fields = uncover(actor);
  try {
    return read();
  } finally {
    if (fields && !overlays.has(actor)) show(actor, fields);
  }
}
