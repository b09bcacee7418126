// A realm for each page, under Node. The browser tests put `browser/realm.js` in this file's place.

import { fileURLToPath } from "node:url";
import vm from "node:vm";
import { bundle } from "./packages.js";

const WEB_GLOBALS = { TextDecoder, TextEncoder, URL, Event, EventTarget, crypto, performance };

let host;

/** What a page runs before any system or module: all of `foundry/`. */
export function hostScript() {
  host ??= { script: bundle([fileURLToPath(new URL("foundry/page.js", import.meta.url))]) };
  return host;
}

const compiled = new Map();

function compile({ script, manifest }, names) {
  if (!compiled.has(script)) {
    const code = `(function (${names}) {"use strict";${script}\n})`;
    compiled.set(script, new vm.Script(code, { filename: manifest?.id ?? "host" }));
  }
  return compiled.get(script);
}

/** Each realm's handler of unhandled rejections, by its `Promise.prototype`. */
const handlers = new WeakMap();
let routing = false;

/** A browser only logs a rejection that nothing handles, whereas Node's runner would end the test. */
function routeRejections() {
  routing = true;
  const others = process.listeners("unhandledRejection");
  process.removeAllListeners("unhandledRejection");
  process.on("unhandledRejection", (reason, promise) => {
    const handler = handlers.get(Object.getPrototypeOf(promise));
    if (handler) handler(reason);
    else if (others.length === 0) throw reason;
    else for (const other of others) other(reason, promise);
  });
}

export function newRealm({ onRejection }) {
  const context = vm.createContext(vm.constants?.DONT_CONTEXTIFY);
  const global = Object.assign(vm.runInContext("globalThis", context), WEB_GLOBALS);
  // Browsers have this. Without it the module decodes its WebAssembly in a slow loop, on every page.
  global.Uint8Array.fromBase64 ??= (text) => new global.Uint8Array(Buffer.from(text, "base64"));
  if (!routing) routeRejections();
  handlers.set(global.Promise.prototype, onRejection);
  return {
    global,
    /** Runs a package's script with the names in `scope` in place of those globals. */
    evaluate(source, scope) {
      const { document: _, ...shared } = scope;
      Object.assign(global, shared);
      compile(source, Object.keys(scope)).runInContext(context)(...Object.values(scope));
    },
  };
}
