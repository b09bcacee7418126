import { DataField } from "../data/field.js";
import { ApplicationV2 } from "./application.js";
import { actionButton, element, icon, localize } from "./dom.js";
import * as inputs from "./inputs.js";

function inputFor(name, { namespace, key, type, choices, range }) {
  const config = { name, value: game.settings.get(namespace, key), localize: true };
  if (type instanceof DataField) return type.toInput(config);
  if (type === Boolean) return inputs.createCheckboxInput(config);
  const dataset = type === Number ? { dtype: "Number" } : {};
  if (choices) {
    return inputs.createSelectInput({ ...config, dataset, options: inputs.optionsFrom(choices) });
  }
  if (type === Number) return inputs.createNumberInput({ ...config, ...range });
  return inputs.createTextInput(config);
}

function menuButton(key, { label, icon: glyph }) {
  const button = actionButton("openSubmenu", {}, icon(glyph), localize(label));
  button.dataset.key = key;
  return button;
}

/**
 * Foundry's "Game Settings" window: a row for each menu, and for each setting with `config`. It
 * keeps the values that it opened with, and "Save Changes" sets every one of them.
 */
export class SettingsConfig extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "settings-config",
    tag: "form",
    window: {
      title: "Game Settings",
      icon: "fa-solid fa-gears",
      contentClasses: ["standard-form"],
    },
    position: { width: 780, height: 680 },
    actions: {
      openSubmenu: (_event, { dataset }) =>
        new (game.settings.menus.get(dataset.key).type)().render(true),
    },
    form: {
      closeOnSubmit: true,
      async handler(_event, _form, { object }) {
        for (const [name, value] of Object.entries(object)) {
          const { namespace, key } = game.settings.settings.get(name);
          await game.settings.set(namespace, key, value);
        }
      },
    },
  };

  async _renderHTML() {
    const { isGM } = game.user;
    const row = ({ name: label, hint }, input, rootId) =>
      inputs.createFormGroup({ label, hint, input, rootId, localize: true });
    const menus = [...game.settings.menus]
      .filter(([, { restricted }]) => isGM || !restricted)
      .map(([key, menu]) => row(menu, menuButton(key, menu)));
    const settings = [...game.settings.settings]
      .filter(([, { config, scope }]) => config && (isGM || scope !== "world"))
      .map(([name, setting]) => row(setting, inputFor(name, setting), this.id));
    const save = element("button", { type: "submit" }, "Save Changes");
    return [
      element("section", { className: "standard-form scrollable" }, ...menus, ...settings),
      element("footer", { className: "form-footer" }, save),
    ];
  }

  _replaceHTML(parts, content) {
    content.replaceChildren(...parts);
  }
}
