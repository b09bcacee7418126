import { guarded, session } from "./session.js";

let lastId = 0;
const events = {};

function run(entry, args) {
  if (entry.once) Hooks.off(entry.hook, entry.id);
  return guarded(() => entry.fn(...args));
}

/** Listeners run in order and are never awaited. One that throws is logged and skipped. */
export const Hooks = {
  events,
  on(hook, fn, { once = false } = {}) {
    lastId += 1;
    events[hook] = [...(events[hook] ?? []), { hook, id: lastId, fn, once }];
    return lastId;
  },
  once: (hook, fn) => Hooks.on(hook, fn, { once: true }),
  /** Takes the listener, or the id that `on` gave. */
  off(hook, which) {
    events[hook] = (events[hook] ?? []).filter(({ id, fn }) => id !== which && fn !== which);
  },
  call: (hook, ...args) => (events[hook] ?? []).every((entry) => run(entry, args) !== false),
  callAll(hook, ...args) {
    for (const entry of events[hook] ?? []) run(entry, args);
    return true;
  },
  onError: (_location, error) => session.client.logError(error),
};
