import { ApplicationV2 } from "./application.js";
import { actionButton, element, icon, localize } from "./dom.js";

/** Some content above a row of buttons, any of which answers the dialog and closes it. */
export class DialogV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = { id: "dialog-{id}", classes: ["dialog"], tag: "dialog" };

  /** Resolves to what the pressed button's `callback` gives, or its action, or `null` if closed. */
  static wait({ render, close, rejectClose, ...options }) {
    return new Promise((resolve, reject) => {
      const dialog = new this({ ...options, submit: resolve });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        if (rejectClose) reject(new Error("The dialog was dismissed"));
        else resolve(close?.(event, dialog) ?? null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static prompt({ ok, buttons = [], ...options }) {
    const confirm = { action: "ok", label: "Confirm", default: true, ...ok };
    return this.wait({ ...options, buttons: [confirm, ...buttons] });
  }

  static confirm({ yes, no, buttons = [], ...options }) {
    const answers = [
      { action: "yes", label: "Yes", callback: () => true, ...yes },
      { action: "no", label: "No", callback: () => false, default: true, ...no },
    ];
    return this.wait({ ...options, buttons: [...answers, ...buttons] });
  }

  async _renderHTML() {
    const { content = "", buttons } = this.options;
    const footer = element("footer", { className: "form-footer" });
    for (const { action, label, icon: glyph = "", default: autofocus } of buttons) {
      const properties = { type: "submit", autofocus };
      footer.append(actionButton(action, properties, icon(glyph), localize(label)));
    }
    const innerHTML = content.innerHTML ?? content;
    const body = element("div", { className: "dialog-content standard-form", innerHTML });
    const form = element("form", { className: "dialog-form standard-form" }, body, footer);
    form.addEventListener("submit", (event) => this._onSubmit(event.submitter, event));
    return form;
  }

  _replaceHTML(form, content) {
    content.replaceChildren(form);
  }

  async _onSubmit(target, event) {
    event.preventDefault();
    const { action, callback } = this.options.buttons.find(
      (button) => button.action === target.dataset.action,
    );
    await this.options.submit?.((await callback?.(event, target, this)) ?? action, this);
    return this.close({ submitted: true });
  }
}
