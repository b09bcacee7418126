// dnd5e's sheets, cut down to the markup and listeners that the module meets. They need a DOM.

import { HP } from "./actors.js";

export function addWindows(client) {
  const { ApplicationV2 } = client.globals.foundry.applications.api;

  class DocumentSheetV2 extends ApplicationV2 {
    static DEFAULT_OPTIONS = { position: { width: 300 } };
    constructor(document) {
      super({ window: { title: document.name } });
      this.document = document;
    }
    _renderHTML() {
      return "";
    }
    /** The form is drawn once, and its part each time. */
    _replaceHTML(markup, content) {
      if (!content.firstChild) content.innerHTML = `<form class="system-form"></form>`;
      const form = content.firstChild;
      form.onsubmit = (event) => event.preventDefault();
      form.innerHTML = `<div data-application-part="sidebar">${markup}</div>`;
      this.listen?.(form);
    }
  }

  class ActorSheetV2 extends DocumentSheetV2 {
    _renderHTML() {
      const { value, effectiveMax } = this.document.system.attributes.hp;
      return `<div class="meter-group"><label class="meter hit-points">Hit points
        <input type="text" size="3" name="${HP}.value" value="${value}"> / ${effectiveMax}
        </label></div>`;
    }
    /** The input turns a signed number into a plain one, from stored data. Then the form is sent. */
    listen(form) {
      const input = form.querySelector("input");
      input.onchange = () => {
        const stored = this.document._source.system.attributes.hp.value;
        const typed = Number(input.value) + (/^[+-]/.test(input.value) ? stored : 0);
        input.value = Math.clamp(typed, 0, this.document.system.attributes.hp.effectiveMax);
      };
      const submit = () => this.document.update({ [input.name]: Number(input.value) });
      form.onchange = submit;
      form.addEventListener("submit", submit, { once: true });
    }
  }

  return {
    async openSheet(document) {
      const isActor = document.documentName === "Actor";
      const sheet = new (isActor ? ActorSheetV2 : DocumentSheetV2)(document);
      if (isActor) document.apps.sheet = sheet;
      await sheet.render({ force: true });
    },
  };
}
