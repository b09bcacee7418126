// Under a made-up language in Cyrillic letters, any Latin word has come from somewhere else.

import { test } from "node:test";
import assert from "../assert.js";
import { fixture as dnd4e } from "../systems/dnd4e/fixture.js";
import { homebrewFixture } from "../systems/mapped/fixture.js";
import { fixture as pf1 } from "../systems/pf1/fixture.js";
import { builtModule, ID } from "../table.js";
import { ACTORS, sitAs } from "./company.js";

const cyrillic = (text) =>
  text.replace(/\{\w+\}|[a-z]/gi, (found) =>
    found.length > 1 ? found : String.fromCharCode(found.toLowerCase().charCodeAt(0) + 0x3cf),
  );

/** A copy with the texts that `chosen` picks by their key made up. */
const madeUp = (data, chosen = () => true) =>
  JSON.parse(JSON.stringify(data), (key, value) =>
    typeof value === "string" && chosen(key) ? cyrillic(value) : value,
  );

const language = { lang: "ru", strings: madeUp(builtModule.strings) };

/** Dice, and the paths into a system's data that a mapping shows. */
const NOT_WORDS = /\bsystem(\.\w+)*|\b\d*d\d+\b/g;

/** The keys and actor types of a system's data, which the mapping form quotes. */
const DATA_KEYS = /“\w+”|\bsystem\b|(?<=: )\w+(, \w+)*\.$|\b(pc|character|Player)$/g;

const sit = (t, as, { actors = ACTORS, ...options }) =>
  sitAs(t, as, { language, actors: madeUp(actors, (key) => key === "name"), ...options });

/** Wanders through a menu of the settings or an actor's panel, once for each thing to type. */
const visit = ({ run }, place, ...typed) =>
  run(
    async (table, [name, texts]) => {
      const { wander } = await import("./wander.js");
      globalThis.seen ??= new Set();
      const { me, actor, openMenu } = table;
      const open = () =>
        me.menus.has(`stamina-engine.${name}`) ? openMenu(name) : me.api.openPanel(actor(name));
      for (const text of texts) await wander(table, seen, open, text);
    },
    [place, typed.length > 0 ? typed : [""]],
  );

/** `data` matches what the world's own data may add. `least` guards against having seen nothing. */
async function assertNoEnglish({ run }, least, data = /$^/g) {
  const said = await run(({ me, world }) => {
    const { i18n, actors } = me.game;
    const ours = (registry) => [...registry].filter(([key]) => key.startsWith("stamina-engine."));
    const keys = [...ours(me.settings), ...ours(me.menus)].flatMap(
      ([, { name, label, hint, choices }]) => [name, label, hint, ...Object.values(choices ?? {})],
    );
    return [
      ...(globalThis.seen ?? []),
      ...keys.map((key) => key && i18n.localize(key)),
      ...[...world.clients.values()].flatMap((one) =>
        one.notifications.map(({ message }) => message),
      ),
      ...actors.contents.flatMap(({ effects }) =>
        effects.filter(({ flags }) => flags["stamina-engine"]).map(({ name }) => name),
      ),
    ].filter(Boolean);
  });
  const english = said.filter((text) =>
    /[a-z]{2}/i.test(text.replace(NOT_WORDS, "").replace(data, "")),
  );
  assert.deepEqual([...new Set(english)], []);
  assert.ok(said.length >= least, `only ${said.length} texts were seen`);
}

for (const ruleset of ["buffer", "pool", "marks"]) {
  test(`no English in the panel, the party view or the cards under ${ruleset}`, async (t) => {
    const screen = await sit(t, "gm", { ruleset, actors: { knight: ACTORS.knight } });
    await visit(screen, "knight", "ж", "9");
    await visit(screen, "party", "ж", "2");
    await assertNoEnglish(screen, 100);
  });
}

test("no English in the other menus", async (t) => {
  const screen = await sit(t, "gm", { actors: { knight: ACTORS.knight }, ruleset: "off" });
  const menus = await screen.run(({ me }) => [...me.menus.keys()]);
  for (const menu of menus.filter((key) => key.startsWith(ID)))
    await visit(screen, menu.split(".")[1]);
  const theSystems = /^(concentrating|incapacitated|poisoned|prone)$/g;
  await assertNoEnglish(screen, 150, theSystems);
});

test("no English in a check that fails", async (t) => {
  const screen = await sit(t, "gm", { actors: { knight: ACTORS.knight } });
  const report = await screen.run(async ({ me }) => {
    me.globals.Hooks.on("preCreateActiveEffect", () => false);
    return (await me.api.check()).report;
  });
  assert.ok(report.includes(cyrillic("expected Spent, got none")));
  assert.doesNotMatch(report.replace(/^(Foundry|dnd5e|stamina-engine) .*/gm, ""), /[a-z]{2}/i);
});

test("no English in the system's dialogs, or in an attached effect", async (t) => {
  const settings = { conditionEffects: { spent: { levels: 1 } } };
  const screen = await sit(t, "ann", { settings });
  await screen.act("mage", { type: "set", stamina: 0, hp: 1 });
  await screen.run(async ({ actor, world, showHud }) => {
    const { look } = await import("./wander.js");
    const [spell] = actor("mage").itemTypes.spell;
    void spell.system.activities.contents[0].use({ subsequentActions: false });
    void actor("mage").rollSkill({ skill: "ath" });
    showHud("mage");
    globalThis.seen = new Set();
    for (const controls of [
      ".stamina-offer .form-group input",
      "[data-application-part=footer] button",
    ]) {
      await world.settle();
      for (const control of document.querySelectorAll(controls)) control.click();
      await world.settle();
      look(seen);
    }
  });
  assert.ok(await screen.page.getByRole("alert").count());
  await assertNoEnglish(screen, 50);
});

test("no English in what a player is refused, or in the engine's objections", async (t) => {
  const [data] = ACTORS.knight;
  const huge = { ...data.system, abilities: { ...data.system.abilities, con: { value: 900 } } };
  const actors = { ...ACTORS, giant: [{ ...data, system: huge }, "ann"] };
  const screen = await sit(t, "ann", { actors });
  await screen.act("knight", { type: "set", stamina: 0 });
  await screen.run(({ world, actor }) =>
    world.turn([actor("mage").uuid, actor("knight").uuid], [1, 0], [1, 1]),
  );
  await visit(screen, "giant");
  await screen.run(async ({ me, actor }) => {
    const { api } = me;
    const tries = [
      () => api.apply(actor("priest"), { type: "sleep" }),
      () => api.apply(actor("goblin"), { type: "sleep" }),
      () => api.apply(actor("mage"), { type: "surge", source: "power" }),
      () => api.apply(actor("mage"), { type: "damage", amount: -1 }),
      () => api.apply(actor("mage"), { type: "damage", amount: 1, ж: 1 }),
      () => api.undo(actor("mage")),
      () => api.check(),
    ];
    for (const one of tries)
      await one().then(
        () => seen.add("not refused"),
        ({ message }) => seen.add(message),
      );
  });
  await assertNoEnglish(screen, 30);
});

for (const [system, fixture] of Object.entries({ dnd4e, pf1, homebrew: homebrewFixture })) {
  test(`no English from the adapter for ${system}`, async (t) => {
    const actors = { pc: [fixture.hero({ hp: 20 }), "ann"] };
    const screen = await sit(t, "gm", {
      system,
      actors,
      settings: fixture.settings,
      ruleset: "pool",
    });
    await visit(screen, "party");
    await visit(screen, "pc");
    if (system === "homebrew") await visit(screen, "mapping", "", "ж");
    await assertNoEnglish(screen, 60, system === "homebrew" ? DATA_KEYS : undefined);
  });
}
