// The window that weighs a fight, in Chromium.

import { test } from "node:test";
import { simulate } from "stamina-engine";
import assert from "../assert.js";
import { doing, hero, item, monster } from "../systems/dnd5e/actors.js";
import { fixture as pf1 } from "../systems/pf1/fixture.js";
import { hit, set, sitAs } from "./company.js";
import { planDay } from "./party-buttons.js";
import { scalesOf } from "./scales.js";

const weapon = (bonus, formula) =>
  item(
    "Blade",
    "weapon",
    doing(
      "attack",
      {
        activation: { type: "action" },
        attack: { flat: true, bonus: `${bonus}` },
        damage: { parts: [{ custom: { enabled: true, formula }, types: ["slashing"] }] },
      },
      { equipped: true },
    ),
  );

const tactics = item("Pack Tactics", "feat", { identifier: "pack-tactics" });
const ACTORS = {
  knight: [hero({ max: 44, con: 14, items: [weapon(7, "2d6 + 5")] }), "ann"],
  priest: [hero({ name: "Oswin", max: 33, con: 13, items: [weapon(5, "1d8 + 3")] }), "bob"],
  goblin: [monster({ name: "Goblin <b>", items: [weapon(4, "1d6 + 2"), tactics] })],
  ogre: [monster({ name: "Ogre", max: 30, items: [weapon(6, "2d8 + 4")] })],
};
const GOBLINS = ["g1", "g2", "g3", "g4"];
const TOKENS = { ...Object.fromEntries(GOBLINS.map((key) => [key, ["goblin"]])), brute: ["ogre"] };
const FOES = [...GOBLINS, "brute"];

async function sit(t, options) {
  const screen = await sitAs(t, "gm", { actors: ACTORS, tokens: TOKENS, ...options });
  return { ...screen, ...scalesOf(screen) };
}

const near = (shown, chance) =>
  assert.ok(Math.abs(shown - 100 * chance) <= 7, `${shown} is not near ${100 * chance}`);

test("the tracker's button says what tiredness costs, and what would make up for it", async (t) => {
  const screen = await sit(t);
  const { run, act, read, inspect } = screen;
  await screen.fight("knight", "priest", ...FOES);
  const odds = async (rested, foes = FOES) => {
    const fighters = (keys) =>
      run(
        ({ me, actor }, [names, when]) => names.map((key) => me.api.fighter(actor(key), when)),
        [keys, { rested }],
      );
    const [party, encounters] = [
      await fighters(["knight", "priest"]),
      [{ foes: await fighters(foes) }],
    ];
    return simulate({ party, encounters, runs: 20_000, seed: 99 }).encounters[0].wins;
  };
  await screen.click("Weigh the fight");
  const fresh = await read();
  assert.equal(fresh.headline, "The party is rested, so tiredness costs it nothing.");
  assert.deepEqual(Object.keys(fresh.wins), ["Rested"]);
  near(fresh.wins.Rested, await odds(true));

  await act("knight", hit(22));
  await act("priest", hit(12));
  const writes = () => run(({ world }) => world.writes.length + world.messages.length);
  const before = await writes();
  const { headline, wins, text } = await read();
  const now = wins["As they are now"];
  near(now, await odds(false));
  assert.equal(headline, `Tiredness costs them about ${wins.Rested - now} wins in 100.`);
  assert.ok(wins.Rested - now >= 20 && wins["With a short rest"] >= wins.Rested - 5, text);
  const [, fewer] = /Or with (\d) × Goblin <b> fewer/.exec(text);
  near(wins[`Or with ${fewer} × Goblin <b> fewer`], await odds(false, FOES.slice(fewer)));
  assert.match(text, /Likeliest to fall: .*(Oswin|Brannoc)/);
  assert.match(text, /not played:\s+Goblin <b>: Pack Tactics/);
  assert.match(text, /Brannoc and Oswin, against 4 × Goblin <b> and Ogre\./);
  await inspect("weigh-small", ".stamina-window");
  assert.equal(await writes(), before);
});

test("it follows the combat and the tokens, and says when a side is empty", async (t) => {
  const screen = await sit(t);
  const { run, read, page } = screen;
  await screen.click("Weigh the fight");
  assert.match((await read()).text, /No monster is standing in the combat/);
  await screen.fight("knight", ...FOES);
  const alone = await read();
  assert.match(alone.text, /Brannoc, against 4 ×/);
  await run(({ actor }) => actor("brute").applyDamage(100));
  const easier = await read();
  assert.match(easier.text, /against 4 × Goblin <b>\./);
  assert.ok(easier.wins.Rested > alone.wins.Rested + 20);

  await run(({ actor }) =>
    actor("g1")
      .token.update({ disposition: 1 })
      .then(() => {}),
  );
  assert.match((await read()).text, /Brannoc and Goblin <b>, against 3 ×/);
  await page.getByRole("combobox", { name: "Against" }).selectOption("The selected monsters");
  assert.match((await read()).text, /Select the monsters’ tokens/);
  await run(({ select }) => select("g2", "g3"));
  assert.match((await read()).text, /Brannoc and Oswin, against 2 ×/);
  for (const key of ["knight", "priest"]) await screen.act(key, set({ dead: true }));
  assert.match((await read()).text, /Nobody is on the party’s side/);
});

for (const ruleset of ["buffer", "pool", "marks"]) {
  test(`under ${ruleset} it starts from the planned march, as the march would leave them`, async (t) => {
    const screen = await sit(t, { ruleset });
    const { run, read, page } = screen;
    await run(({ select }, keys) => select(...keys), FOES);
    await screen.click("Party stamina");
    await screen.click("Weigh the fight", page.locator(".stamina-window"));
    await page.getByRole("checkbox", { name: /First the march.*8 hours/ }).check();
    assert.match((await read()).headline, /^Even after the march, tiredness will hardly/);

    await planDay(screen, [{ length: 12, hard: true }]);
    const planned = await read();
    assert.match(planned.headline, /^After the march, tiredness will cost them about \d+ wins/);
    assert.ok(planned.wins["With a short rest"] > planned.wins["After the march"], planned.text);
    await screen.click("March");
    await page.getByRole("checkbox", { name: /First the march/ }).uncheck();
    // Only under `marks` does the march roll dice.
    if (ruleset !== "marks")
      near((await read()).wins["As they are now"], planned.wins["After the march"] / 100);
  });
}

test("a sure win is weighed by how many are down", async (t) => {
  const screen = await sit(t);
  await screen.fight("knight", "priest", "g1", "g2", "g3");
  await screen.act("priest", set({ hp: 1, stamina: 1 }));
  await screen.click("Weigh the fight");
  const { headline, text } = await screen.read();
  assert.match(headline, /hardly changes who wins, but leaves more of them down: 0\.[4-9] on/);
  assert.match(text, /Likeliest to fall: Oswin,/);
});

test("there is no button for a player, or where fighters cannot be read", async (t) => {
  const player = await sitAs(t, "ann", { actors: ACTORS });
  const other = await sitAs(t, "gm", { system: "pf1", actors: { pc: [pf1.hero(), "ann"] } });
  await other.click("Party stamina");
  for (const { page } of [player, other])
    assert.equal(await page.getByRole("button", { name: "Weigh the fight" }).count(), 0);
});

test("hit dice heal those whom the rules leave alone", async (t) => {
  const screen = await sit(t, { ruleset: "off" });
  await screen.fight("knight", "priest", ...FOES);
  await screen.run(({ actor }) =>
    actor("knight")
      .applyDamage(25)
      .then(() => {}),
  );
  await screen.click("Weigh the fight");
  const { wins } = await screen.read();
  assert.ok(wins["As they are now"] < wins.Rested - 10);
  assert.equal(wins["With a short rest"], wins.Rested);
});

test("a hopeless fight is called one, and whoever starts it down is named", async (t) => {
  const tokens = Object.fromEntries(FOES.map((key) => [key, ["ogre"]]));
  const screen = await sit(t, { tokens });
  await screen.fight("priest", ...FOES);
  await screen.act("priest", set({ hp: 0, stamina: 0 }));
  await screen.click("Weigh the fight");
  const { headline, text } = await screen.read();
  assert.equal(headline, "Even rested, they would almost surely lose.");
  assert.match(text, /Down already: Oswin\./);
});
