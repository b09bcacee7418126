// The dialogs of rolls and spells, cut down to the markup and listeners that the module meets.

class Dialog5e extends foundry.applications.api.ApplicationV2 {
  static DEFAULT_OPTIONS = { position: { width: 300 } };

  /** Resolves to whether the user went ahead. */
  static ask(title, fields) {
    return new Promise((resolve) => {
      Object.assign(new this({ window: { title } }), fields, { resolve }).render({ force: true });
    });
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
    form.querySelector("[type=submit]").onclick = () => {
      this.resolve(true);
      this.close();
    };
  }

  _onClose() {
    this.resolve(false);
  }
}

export function rollsFrom(config) {
  return config.rolls.map(({ parts, data, options }) => {
    const roll = new Roll(parts.join(" + "), data, options);
    if (options?.isCritical) for (const die of roll.dice) die.alter(2);
    return roll;
  });
}

export class RollConfigurationDialog extends Dialog5e {
  static async configure(config) {
    return (await this.ask("Roll", { config })) ? rollsFrom(config) : [];
  }

  _renderHTML() {
    return { buttons: `<button type="submit">Roll</button>` };
  }
}

export class ActivityUsageDialog extends Dialog5e {
  static async create(activity, config) {
    if (!(await this.ask(activity.item.name, { activity, config }))) throw new Error("Cancelled");
  }

  _renderHTML() {
    const checked = this.config.consume.spellSlot ? "checked" : "";
    return {
      consumption: `<label><input type="checkbox" ${checked}> Consume spell slot</label>`,
      footer: `<button type="submit">Cast spell</button>`,
    };
  }
}
