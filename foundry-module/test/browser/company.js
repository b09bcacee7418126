// The actors of the browser tests on dnd5e.

import { armour, fireball, hero, load, monster, rations } from "../systems/dnd5e/actors.js";
import { openScreen } from "./screen.js";

const kit = [armour("Plate", "heavy", 65), load(20), rations(3)];

/** As written, the knight joins with 29 stamina, and the priest with none and a body of 21. */
export const ACTORS = {
  knight: [hero({ max: 44, hp: 35, con: 14, items: kit }), "ann"],
  mage: [
    hero({ name: "Ysolde", max: 27, str: 8, con: 12, caster: true, items: [fireball] }),
    "ann",
  ],
  priest: [hero({ name: "Oswin", max: 33, hp: 12, str: 12, con: 13, wis: 17 }), "bob"],
  goblin: [monster()],
  ogre: [monster({ name: "Ogre", max: 59, con: 16 })],
};

/** The screen of the user `as`. `act` has the game master take an action, from their own page. */
export async function sitAs(t, as, options) {
  const screen = await openScreen(t, as, { actors: ACTORS, ...options });
  return {
    ...screen,
    act: (key, action) =>
      screen.run(
        async ({ gm, actor }, [name, what]) => (await gm.api.apply(actor(name, gm), what)).id,
        [key, action],
      ),
    undo: (key, id) =>
      screen.run(
        async ({ gm, actor }, [name, which]) => void (await gm.api.undo(actor(name, gm), which)),
        [key, id],
      ),
    /** What this user has been told in notifications since the last call. */
    told: () => screen.run(({ me }) => me.notifications.splice(0).map(({ message }) => message)),
    /** A slow double click, whose first half has had all of its effects before the second. */
    async doubleClick(name, within = screen.page) {
      const { page } = screen;
      await within.getByRole("button", { name, exact: true }).hover();
      for (const clickCount of [1, 2]) {
        await page.mouse.down({ clickCount });
        await page.mouse.up({ clickCount });
        await screen.run(() => {});
      }
    },
  };
}

/** Opens the rows of the cards in a part of the page, and resolves to that part. */
export async function unfolded(part) {
  const closed = part.locator(".stamina-row details:not([open]) > summary");
  await closed.evaluateAll((all) => {
    for (const summary of all) summary.click();
  });
  return part;
}

/** What a part of the page reads with its cards' rows open. */
export const working = async (part) => (await unfolded(part)).innerText();

export const hit = (amount) => ({ type: "damage", amount });
export const set = (values) => ({ type: "set", ...values });

/** Moves a window into another document, as Foundry v14 does, and returns that document's frame. */
export async function detach(page, selector) {
  await page.locator(selector).evaluate((element) => {
    const frame = Object.assign(document.createElement("iframe"), { width: 500, height: 700 });
    document.querySelector("#windows").append(frame);
    frame.contentDocument.body.append(element);
  });
  return page.frameLocator("#windows iframe");
}
