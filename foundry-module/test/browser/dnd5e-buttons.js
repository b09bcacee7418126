// What a user does on a real dnd5e, by the system's own controls.

const SHEET = ".application.sheet.actor";

export function buttonsOf({ page, run }) {
  const sheet = page.locator(SHEET);
  const card = page.locator(".chat-message").last();
  const settle = () => run(() => {});

  async function press(selector, within = page) {
    await within.locator(selector).filter({ visible: true }).first().click();
    await settle();
  }

  const closeSheets = () =>
    run(async () => {
      for (const app of foundry.applications.instances.values())
        if (app.document) await app.close();
    });

  async function openSheet(key, { editing = false } = {}) {
    await closeSheets();
    await run((table, name) => table.openSheet(table.actor(name)), key);
    const isEditing = await sheet.evaluate(({ classList }) => classList.contains("editable"));
    if (editing !== isEditing) await press(".mode-slider", sheet);
  }

  /** Turns to the tab of the open sheet that lists an item, and returns the item's row. */
  async function rowOf(name) {
    const row = sheet.locator(`.tab li.item[data-item-name="${name}"]`).first();
    const tab = await row.evaluate((item) => item.closest(".tab").dataset.tab);
    await press(`nav.tabs [data-tab=${tab}]`, sheet);
    return row;
  }

  return {
    sheet,
    press,
    openSheet,
    closeSheets,
    rowOf,

    /** The value and the maximum on the open sheet's hit point meter. */
    async meter() {
      const label = sheet.locator(".progress.hit-points .label");
      const read = async (part) => Number(await label.locator(part).textContent());
      return [await read(".value"), await read(".max")];
    },

    /** Types into the open sheet's hit point box, which a click on the meter reveals. */
    async typeHp(text, key = "Enter") {
      await press(".progress.hit-points .label", sheet);
      await sheet.locator(".progress.hit-points input").fill(text);
      await page.keyboard.press(key);
      await settle();
    },

    useItem: async (name) => press(".item-name", await rowOf(name)),

    /** Answers the dialog of a d20, damage or healing roll, with no advantage and no critical hit. */
    roll: () => press(".roll-configuration [data-action=normal]"),

    /** Applies the newest card's damage or healing to these actors' tokens. */
    async apply(targets) {
      await run((table, keys) => table.select(...keys), targets);
      await press("damage-application [data-action=applyDamage]", card);
    },
  };
}
