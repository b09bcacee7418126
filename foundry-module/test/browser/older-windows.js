// Windows of Foundry's older kind, which pf1 and most small systems use: their hooks get a list of
// elements, and a sheet sends back all of its fields at each change.

import { getProperty } from "../host/utils.js";

export function addOlderWindows({ globals: { Hooks } }) {
  function open(hook, app, markup) {
    const element = Object.assign(document.createElement("div"), {
      // Foundry draws an older window light, whatever the page's theme.
      className: hook.endsWith("V2") ? "application" : "application older themed theme-light",
    });
    element.style.width = "380px";
    element.innerHTML = `<section class="window-content system-form">${markup}</section>`;
    document.querySelector("#windows").append(element);
    Hooks.callAll(hook, { ...app, setPosition() {} }, hook.endsWith("V2") ? element : [element]);
    return element;
  }

  const ask = (hook, app, buttons) =>
    new Promise((resolve) => {
      const element = open(hook, app, buttons);
      element.querySelector("[type=submit]").onclick = () => resolve(element.remove());
    });

  return {
    /** From pf1 11 this one is a `DialogV2`. */
    checkDialog: (options) =>
      ask(
        "renderDialogV2",
        { options },
        `<footer class="form-footer"><button type="submit">Roll</button></footer>`,
      ),
    attackDialog: (actionUse) =>
      ask(
        "renderAttackDialog",
        { actionUse },
        `<div class="form-group"><button type="submit" name="attack_full">Use</button></div>`,
      ),

    /** `fields` maps a label to a path. */
    openSheet(actor, fields) {
      let element;
      const render = () => {
        element?.remove();
        const inputs = Object.entries(fields).map(
          ([label, path]) =>
            `<label>${label} <input type="number" name="${path}" value="${getProperty(actor, path) ?? ""}"></label>`,
        );
        const buttons = [];
        Hooks.callAll("getActorSheetHeaderButtons", { document: actor }, buttons);
        const markup = `<div class="sheet-header">${inputs.join(" ")}</div>`;
        element = open("renderActorSheet", { document: actor }, markup);
        for (const { label, onclick } of buttons) {
          element.prepend(
            Object.assign(document.createElement("button"), { textContent: label, onclick }),
          );
        }
        element.onchange = () => {
          const all = [...element.querySelectorAll("input[name]")];
          actor.update(Object.fromEntries(all.map(({ name, value }) => [name, Number(value)])));
        };
      };
      actor.apps.sheet = { render };
      render();
    },
  };
}
