// What is typed into sheets and dialogs, in Chromium.

import { test } from "node:test";
import assert from "../assert.js";
import { HP } from "../systems/dnd5e/actors.js";
import { assertHas } from "../table.js";
import { detach, hit, set, sitAs } from "./company.js";

/**
 * A window of `owner` whose boxes write the fields of `key` themselves. With `tidy` they name their
 * field as Tidy 5e's do, and the window is a sheet.
 */
function openBoxes({ me, actor }, { key, owner = key, fields, tidy }) {
  const { Hooks, foundry } = me.globals;
  const root = Object.assign(document.createElement("div"), { className: "boxes" });
  for (const [ariaLabel, path] of Object.entries(fields)) {
    const input = root.appendChild(Object.assign(document.createElement("input"), { ariaLabel }));
    const show = () => {
      input.value = foundry.utils.getProperty(actor(key), path);
    };
    if (tidy) input.dataset.tidyField = path;
    input.onchange = () => actor(key).update({ [path]: Number(input.value) });
    Hooks.on("updateActor", show);
    show();
  }
  document.querySelector("#windows").append(root);
  for (const kind of [...(tidy ? ["ActorSheetV2"] : []), "ApplicationV2"]) {
    Hooks.callAll(`render${kind}`, { document: actor(owner) }, root);
  }
}

const FIELDS = { Current: `${HP}.value`, Maximum: `${HP}.max` };

async function type({ page, run }, name, text, within = page) {
  const box = within.getByRole("textbox", { name });
  await box.fill(text);
  await box.press("Enter");
  await box.blur();
  await run(() => {});
  return box.inputValue();
}

test("a box with no name, as on a Tidy 5e sheet, is read like any other", async (t) => {
  const screen = await sitAs(t, "ann");
  await screen.run(openBoxes, { key: "knight", fields: FIELDS, tidy: true });
  for (const [typed, shown, expected] of [
    ["20", "20", { stamina: 0, hp: 20 }],
    ["20", "20", { stamina: 0, hp: 20 }],
    ["-5", "15", { stamina: 0, hp: 15 }],
    ["+50", "59", { stamina: 44, hp: 15 }],
    ["65", "65", { stamina: 44, hp: 21 }],
  ]) {
    assert.equal(await type(screen, "Current", typed), shown);
    assertHas(await screen.status("knight"), expected);
  }
});

for (const [where, owner, detached] of [
  ["an actor's dialog", "knight", false],
  ["a party's sheet", "mage", false],
  ["a detached window", "knight", true],
]) {
  test(`a rise that is typed in ${where} is literal, and one that code writes is not`, async (t) => {
    const screen = await sitAs(t, "ann");
    await screen.act("knight", hit(45));
    await screen.run(openBoxes, { key: "knight", owner, fields: FIELDS });
    const within = detached ? await detach(screen.page, ".boxes") : screen.page;
    await type(screen, "Current", "66", within);
    assertHas(await screen.status("knight"), { stamina: 44, hp: 22 });

    await screen.act("knight", set({ stamina: 0, hp: 18 }));
    await screen.run(
      ({ actor }, path) => void actor("knight").update({ [path]: 67 }),
      FIELDS.Current,
    );
    assertHas(await screen.status("knight"), { stamina: 44, hp: 18 });
  });
}

test("a box that shows the raised maximum shows what is typed, or says why not", async (t) => {
  const screen = await sitAs(t, "gm", { settings: { monsters: "stamina" } });
  const { run, status, told } = screen;
  const stored = () => run(({ actor }) => actor("goblin")._source.system.attributes.hp.max);
  await run(openBoxes, { key: "goblin", fields: FIELDS, tidy: true });
  // 47 takes a stored maximum of 27, which is also what the box shows at first.
  for (const [typed, shown, own] of [
    ["47", "47", 27],
    ["30", "30", 10],
    ["+5", "35", 15],
  ]) {
    assert.equal(await type(screen, "Maximum", typed), shown);
    assert.equal(await stored(), own);
    // In dnd5e the number stays when the maximum moves.
    assertHas(await status("goblin"), { hp: 20, stamina: 7, maxStamina: own });
  }
  assert.deepEqual(await told(), []);

  assert.equal(await type(screen, "Maximum", "12"), "35");
  assert.match((await told())[0], /at least 21/);
  await run(({ me }) => void me.game.settings.set("stamina-engine", "monsters", "noStamina"));
  assert.equal(await type(screen, "Maximum", "50"), "20");
  assert.match((await told())[0], /Constitution alone/);
  assert.equal(await stored(), 15);
});

test("a dialog that edits stored data shows the total, before anything has happened", async (t) => {
  const screen = await sitAs(t, "ann");
  await screen.run(({ me, actor }, name) => {
    const root = document.querySelector("#windows").appendChild(document.createElement("div"));
    const { value } = actor("knight")._source.system.attributes.hp;
    const input = Object.assign(document.createElement("input"), { name, value, ariaLabel: "Now" });
    input.onchange = () => actor("knight").update({ [name]: Number(input.value) });
    root.append(input);
    me.globals.Hooks.callAll("renderApplicationV2", { document: actor("knight") }, root);
  }, FIELDS.Current);
  assert.equal(await screen.page.getByRole("textbox", { name: "Now" }).inputValue(), "57");
  // 35 is what is stored, so the update would otherwise change nothing.
  await type(screen, "Now", "35");
  assertHas(await screen.status("knight"), { total: 35 });
});
