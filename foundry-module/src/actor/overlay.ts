// The rules' hit points live in an actor's prepared data only, laid over the system's own.

interface Overlay {
  target: Record<string, unknown>;
  values: Record<string, unknown>;
  hidden: Record<string, unknown>;
}

const overlays = new WeakMap<Actor, Overlay>();

export function cover(actor: Actor, object: object, values: Overlay["values"]): void {
  const target = object as Overlay["target"];
  const hidden = Object.fromEntries(Object.keys(values).map((key) => [key, target[key]]));
  overlays.set(actor, { target, values, hidden });
  Object.assign(target, values);
}

/** Puts the system's own numbers back, unless Foundry has reset the data and so done it already. */
export function uncover(actor: Actor): Overlay | undefined {
  const overlay = overlays.get(actor);
  if (!overlay) return undefined;
  overlays.delete(actor);
  const { target, values, hidden } = overlay;
  if (Object.entries(values).some(([key, value]) => target[key] !== value)) return undefined;
  Object.assign(target, hidden);
  return overlay;
}

/** Runs `read`, up to its first `await`, with the system's own numbers in the prepared data. */
export function withSystemNumbers<T>(actor: Actor, read: () => T): T {
  const overlay = uncover(actor);
  try {
    return read();
  } finally {
    if (overlay && !overlays.has(actor)) cover(actor, overlay.target, overlay.values);
  }
}
