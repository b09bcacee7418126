// A whole evening under each ruleset: a fight, a march, rests, a level, an undo and switching off.

import { test } from "node:test";
import assert from "./assert.js";
import { armour, cure, fireball, hero, monster, rations } from "./systems/dnd5e/actors.js";
import { dnd5e } from "./systems/dnd5e/index.js";
import {
  applyHealing,
  levelUp,
  longRest,
  rollCard,
  shortRest,
  shownHp,
} from "./systems/dnd5e/table.js";
import { cards, icons, seat, setRules } from "./table.js";

/** After each scene, each hero's one number, then stamina or marks. Worked out from the rules. */
const EXPECTED = {
  buffer: {
    fireball: "42/22 26/6 32/12",
    fight: "29/9 16/0 32/12",
    cure: "29/9 30/12 32/12",
    march: "23/3 21/3 29/9",
    breather: "37/17 21/3 29/9",
    night: "60/40 42/24 50/30",
    level: "66/46 42/24 50/30",
    off: "46/46 23/24 27/30",
  },
  pool: {
    fireball: "22/40 6/40 12/40",
    fight: "9/40 0/40 12/40",
    cure: "9/40 12/40 12/40",
    march: "9/34 12/31 12/37",
    breather: "13/34 18/40 12/37",
    night: "40/40 24/40 30/40",
    level: "46/40 24/40 30/40",
    off: "46/46 24/24 25/30",
  },
  marks: {
    fireball: "22/0 6/0 12/0",
    fight: "9/0 0/0 12/0",
    cure: "9/0 12/0 12/0",
    march: "9/6 6/0 12/3",
    breather: "13/6 12/0 12/3",
    night: "40/0 24/0 30/0",
    level: "46/0 24/0 30/0",
    off: "46/46 24/24 25/30",
  },
};

for (const [ruleset, expected] of Object.entries(EXPECTED)) {
  for (const generation of dnd5e.generations) {
    test(`an evening under ${ruleset} on v${generation}`, async (t) => {
      const table = await seat(t, {
        ruleset: "off",
        generation,
        libWrapper: generation === 14,
        users: ["gm", "gm2", "ann", "bob", "cat"],
        actors: {
          knight: [hero({ items: [armour("Plate", "heavy", 65)] }), "ann"],
          mage: [
            hero({ name: "Ysolde", max: 24, caster: true, items: [fireball, rations(2)] }),
            "bob",
          ],
          priest: [hero({ name: "Oswin", max: 30, items: [cure] }), "cat"],
          goblin: [monster()],
        },
        tokens: { raider: ["goblin"] },
      });
      const { world, gm, gm2, ann, bob, cat, knight, mage, priest, raider } = table;
      const heroes = [knight, mage, priest];
      const scene = async (name) => {
        await world.settle();
        for (const client of world.clients.values()) {
          const seen = heroes.map((actor) => {
            const status = client.api.status(actor(client));
            const { value, max } = shownHp(actor(client));
            return `${value}/${status?.stamina ?? status?.marks ?? max}`;
          });
          assert.equal(seen.join(" "), expected[name], `${name}, as ${client.userId} sees it`);
        }
      };
      await setRules(gm2, "ruleset", ruleset);
      await setRules(gm2, "chatCards", "all");

      const origin = { id: "fireball" };
      for (const target of [...heroes, raider]) await target(gm2).applyDamage(18, { origin });
      await scene("fireball");
      assert.equal(cards(world).length, 1);
      assert.deepEqual([shownHp(raider()).value, raider().flags], [0, {}]);

      await Promise.all([
        knight(ann).applyDamage(7),
        knight(gm).applyDamage(6),
        mage(bob).modifyTokenAttribute("attributes.hp", -10, true, true),
      ]);
      await scene("fight");
      const down =
        ruleset === "buffer"
          ? ["bloodied", "our spent"]
          : ["incapacitated", "our exhausted", "prone", "unconscious"];
      assert.deepEqual(icons(mage(cat)), down);

      world.faces.push(4, 5);
      await applyHealing(mage(bob), await rollCard(priest(cat), "Cure Wounds"));
      await scene("cure");

      // Under marks: the knight's two dice, the mage's three, the priest's two, for each stretch.
      const stretches = [
        [9, 9, 9, 9, 1, 9, 9],
        [9, 9, 9, 9, 1, 9, 9],
        [9, 9, 9, 1, 1, 9, 9],
      ];
      const cardsBefore = cards(world).length;
      for (const faces of stretches) {
        if (ruleset === "marks") world.faces.push(...faces);
        const exert = (actor) => ({ type: "exert", handledWell: actor !== mage });
        await Promise.all(heroes.map((actor) => gm.api.apply(actor(), exert(actor))));
        await world.settle();
      }
      await scene("march");
      assert.equal(cards(world).length, cardsBefore + stretches.length);

      world.faces.push(4);
      await knight(ann).rollHitDie();
      await shortRest(knight(ann));
      if (ruleset !== "buffer") {
        await bob.api.apply(mage(bob), { type: "surge", source: "ration", description: "Figs" });
      }
      await scene("breather");

      await Promise.all([longRest(knight(ann)), longRest(mage(bob)), longRest(priest(cat))]);
      await scene("night");

      await levelUp(knight(ann), 6);
      await scene("level");

      await mage(bob).applyDamage(99);
      await gm2.api.undo(mage(gm2));
      await scene("level");

      await priest(cat).applyDamage(5);
      await setRules(gm, "ruleset", "off");
      await scene("off");
      // The mage, whom the system laid prone, has never stood up.
      const prone = ruleset === "buffer" ? [] : ["prone"];
      assert.deepEqual(
        heroes.map((actor) => icons(actor())),
        [[], prone, []],
      );
      for (const client of world.clients.values()) assert.deepEqual(client.notifications, []);
    });
  }
}
