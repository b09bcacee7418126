/** Listeners run in order and are never awaited. One that throws is logged and skipped. */
export function createHooks(logError) {
  const listeners = new Map();
  const run = (listener, args) => {
    try {
      return listener(...args);
    } catch (error) {
      logError(error);
    }
  };
  const Hooks = {
    on(name, listener) {
      listeners.set(name, [...(listeners.get(name) ?? []), listener]);
    },
    once(name, listener) {
      let called = false;
      Hooks.on(name, (...args) => {
        if (called) return;
        called = true;
        return listener(...args);
      });
    },
    call: (name, ...args) => (listeners.get(name) ?? []).every((f) => run(f, args) !== false),
    callAll(name, ...args) {
      for (const listener of listeners.get(name) ?? []) run(listener, args);
      return true;
    },
  };
  return Hooks;
}
