// Takes the place of `host/realm.js` in Chromium. The page that has the DOM runs in the window
// itself, and each other one in a hidden frame.

/** `start` puts the host's script here. */
export const host = {};

export const hostScript = () => host;

export function newRealm({ document: shown, onRejection }) {
  let global = window;
  if (!shown) {
    global = document.head.appendChild(document.createElement("iframe")).contentWindow;
    global.document.body.append(document.querySelector("#tooltip").cloneNode());
  }
  global.addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    onRejection(event.reason);
  });
  return {
    global,
    /** A package with a `url` is fetched, and then has the window's own console and timers. */
    evaluate({ script, url }, scope) {
      if (url && shown) return import(url);
      // Chromium compiles a script element once for all frames, but a `new Function` in each.
      const element = global.document.createElement("script");
      element.text = `document.currentScript.run = function (${Object.keys(scope)}) {"use strict";${script}\n}`;
      global.document.head.appendChild(element).remove();
      return element.run.call(undefined, ...Object.values(scope));
    },
  };
}
