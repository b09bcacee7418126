// dnd5e's sheets and dialogs, cut down to the markup and listeners that the module meets.

import { clamp } from "../../host/utils.js";
import { HP } from "./actor.js";

export function addWindows(client) {
  const { ApplicationV2 } = client.globals.foundry.applications.api;

  class Form extends ApplicationV2 {
    static DEFAULT_OPTIONS = { position: { width: 300 } };
    constructor(title, fields) {
      super({ window: { title } });
      Object.assign(this, fields);
    }
    /** The frame is drawn once. What other code puts between its parts stays there. */
    _replaceHTML(parts, content) {
      if (!content.firstChild) content.innerHTML = `<form class="system-form"></form>`;
      const form = content.firstChild;
      form.onsubmit = (event) => event.preventDefault();
      for (const [name, markup] of Object.entries(parts)) {
        const part = Object.assign(document.createElement("div"), { innerHTML: markup });
        part.dataset.applicationPart = name;
        const old = form.querySelector(`[data-application-part=${name}]`);
        if (old) old.replaceWith(part);
        else form.append(part);
      }
      this.listen?.(form);
    }
  }

  class DocumentSheetV2 extends Form {
    _renderHTML() {
      return {};
    }
  }

  class ActorSheetV2 extends DocumentSheetV2 {
    _renderHTML() {
      const { value, effectiveMax } = this.document.system.attributes.hp;
      return {
        sidebar: `<div class="meter-group"><label class="meter hit-points">Hit points
          <input type="text" size="3" name="${HP}.value" value="${value}"> / ${effectiveMax}
          </label></div>`,
      };
    }
    /** The input turns a signed number into a plain one, from stored data. Then the form is sent. */
    listen(form) {
      const input = form.querySelector("input");
      input.onchange = () => {
        const stored = this.document._source.system.attributes.hp.value;
        const typed = Number(input.value) + (/^[+-]/.test(input.value) ? stored : 0);
        input.value = clamp(typed, 0, this.document.system.attributes.hp.effectiveMax);
      };
      const submit = () => this.document.update({ [input.name]: Number(input.value) });
      form.onchange = submit;
      form.addEventListener("submit", submit, { once: true });
    }
  }

  class Dialog extends Form {
    listen(form) {
      form.querySelector("[type=submit]").onclick = () => {
        this.resolve(true);
        this.close();
      };
    }
    _onClose() {
      this.resolve(false);
    }
  }

  class RollConfigurationDialog extends Dialog {
    _renderHTML() {
      return { buttons: `<button type="submit">Roll</button>` };
    }
  }

  class ActivityUsageDialog extends Dialog {
    _renderHTML() {
      const checked = this.config.consume.spellSlot ? "checked" : "";
      return {
        consumption: `<label><input type="checkbox" ${checked}> Consume spell slot</label>`,
        footer: `<button type="submit">Cast spell</button>`,
      };
    }
  }

  client.dialog = (name, config, activity) =>
    new Promise((resolve) => {
      const Type = { RollConfigurationDialog, ActivityUsageDialog }[name];
      new Type(activity?.item.name ?? "Roll", { config, activity, resolve }).render({
        force: true,
      });
    });

  return {
    async openSheet(document) {
      const isActor = document.documentName === "Actor";
      const sheet = new (isActor ? ActorSheetV2 : DocumentSheetV2)(document.name, { document });
      if (isActor) document.apps.sheet = sheet;
      await sheet.render({ force: true });
    },
  };
}
