import { test } from "node:test";
import assert from "./assert.js";
import { withHero } from "./systems/dnd5e/table.js";
import { cards, textOf } from "./table.js";

/** What the card says of the time, for a rest of each length. */
async function restsIn(t, lang, hour, lengths) {
  const language = { lang, strings: { STAMINA: { time: { hour } } } };
  const { world, gm, pc } = await withHero(t, { language });
  const said = [];
  for (const hours of lengths) {
    await world.forget();
    await gm.api.apply(pc(), { type: "rest", hours });
    await world.settle();
    said.push(/«.*»|Takes \d+ hours?/.exec(textOf(cards(world)[0]))?.[0]);
  }
  return said;
}

test("a count takes the plural form of the user's language", async (t) => {
  const hour = { one: "«{count} час»", few: "«{count} часа»", many: "«{count} часов»" };
  const said = await restsIn(t, "ru", hour, [1, 3, 11, 21]);
  assert.deepEqual(said, ["«1 час»", "«3 часа»", "«11 часов»", "«21 час»"]);
});

test("`other` stands in for a form that a translation lacks", async (t) => {
  assert.deepEqual(await restsIn(t, "pl", { other: "«{count} h»" }, [1, 3]), ["«1 h»", "«3 h»"]);
});

test("a text that is not translated keeps its English forms", async (t) => {
  assert.deepEqual(await restsIn(t, "ru", {}, [1, 21]), ["Takes 1 hour", "Takes 21 hours"]);
});
