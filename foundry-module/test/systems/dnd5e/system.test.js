// dnd5e by itself, with the rules off. On the real system these hold the imitation to it.

import { describe, test } from "node:test";
import assert from "../../assert.js";
import { actorWrites, assertHas, icons } from "../../table.js";
import { addEffect, effect } from "../shared.js";
import { concentration, cure, HP, heals, monster, spell } from "./actors.js";
import { dnd5e } from "./index.js";
import {
  activityOf,
  classOf,
  concentrationDcs,
  levelUp,
  longRest,
  noDialog,
  rollCard,
  shortRest,
  shownHp,
  storedHp,
  transform,
  withHero,
} from "./table.js";

/** Notes each of these hooks as it fires on a page. */
function listen(client, ...hooks) {
  const heard = [];
  for (const hook of hooks) client.globals.Hooks.on(hook, () => void heard.push(hook));
  return heard;
}

for (const generation of dnd5e.generations) {
  const sit = async (t, options) => {
    const table = await withHero(t, { generation, ruleset: "off", users: ["gm"], ...options });
    return { ...table, six: table.world.systemVersion.startsWith("6") };
  };

  describe(`dnd5e alone on v${generation}`, () => {
    test("a hit is clamped before its hook, and followed by a status, a number and a check", async (t) => {
      const { world, pc, gm } = await sit(t, { data: { temp: 4, effects: [concentration] } });
      const order = ["dnd5e.calculateDamage", "dnd5e.preApplyDamage", "modifyTokenAttribute"];
      order.push("preUpdateActor", "updateActor", "dnd5e.applyDamage", "dnd5e.damageActor");
      const heard = listen(gm, ...order);
      let seen;
      gm.globals.Hooks.on("dnd5e.preApplyDamage", (_actor, amount, updates) => {
        seen = [amount, { ...updates }];
      });
      await pc().applyDamage(50);
      await world.settle();
      assert.deepEqual(heard, order);
      assert.deepEqual(seen, [50, { [`${HP}.temp`]: 0, [`${HP}.tempmax`]: 0, [`${HP}.value`]: 0 }]);
      assert.deepEqual(
        [icons(pc()), gm.floated, concentrationDcs(world)],
        [["bloodied", "concentrating"], [-44], [22]],
      );
    });

    test("the schema clamps and drops, and the maximum is derived unless it is stored", async (t) => {
      const { pc } = await sit(t);
      await pc().update({ [HP]: { value: -3, effectiveMax: 9, tempmax: 2.4 } });
      assertHas(storedHp(pc()), { value: 0, max: null, tempmax: 2, effectiveMax: undefined });
      await addEffect(pc(), effect("Tough", { [`${HP}.bonuses.level`]: 2 }));
      assertHas(shownHp(pc()), { max: 50, effectiveMax: 52, damage: 52, pct: 0 });
      await pc().update({ [HP]: { value: 99, max: 30, temp: 3 } });
      assert.deepEqual([shownHp(pc()).value, storedHp(pc()).value], [32, 99]);
      assertHas(pc().getActiveTokens()[0].document.getBarAttribute("bar1"), { value: 35, max: 32 });
    });

    test("a long rest's keys are nested by its hook, and 6 sends a token's to its delta", async (t) => {
      const options = { data: { hp: 5, temp: 2, caster: true }, tokens: { copy: ["pc"] } };
      const { world, pc, copy, gm, six } = await sit(t, options);
      const sent = [];
      gm.globals.Hooks.on("dnd5e.preRestCompleted", (_actor, { updateData, dhp }) => {
        sent.push([dhp, updateData.system?.attributes.hp.value]);
      });
      const heard = listen(gm, "preUpdateActor", "preUpdateActorDelta", "updateActor");
      await longRest(copy());
      assert.deepEqual(heard, [six ? "preUpdateActorDelta" : "preUpdateActor", "updateActor"]);
      assert.deepEqual(
        [shownHp(copy()).value, shownHp(copy()).temp, shownHp(pc()).value],
        [40, 0, 5],
      );
      assert.deepEqual(
        [1, 2, 3, 4].map((n) => copy().system.spells[`spell${n}`].value),
        [4, 3, 2, 0],
      );
      await shortRest(pc());
      assert.deepEqual(sent, [
        [35, 40],
        [0, undefined],
      ]);
      assert.equal(actorWrites(world).length, 1);
    });

    test("hit dice are spent until fewer than 3 hit points are missing", async (t) => {
      const { world, pc } = await sit(t, { data: { hp: 25, con: 8 } });
      world.faces.push(1, 10, 4);
      const { dhp, dhd } = await shortRest(pc(), { autoHD: true });
      assert.deepEqual([dhp, dhd, classOf(pc()).system.hd.spent], [13, -3, 3]);
    });

    test("a level adds to both numbers, in one batch on 6", async (t) => {
      const { world, pc, six } = await sit(t, { data: { hp: 30, con: 14 } });
      const heardAt = new Set();
      world.writeDelay = () => 10;
      world.failWrite = () => !heardAt.add(world.clock.now);
      await levelUp(pc(), 6);
      assertHas(shownHp(pc()), { value: 38, max: 48 });
      assert.equal(heardAt.size, six ? 1 : 2);
    });

    test("death saves count up, and any hit points clear them", async (t) => {
      const { world, pc } = await sit(t, { data: { hp: 0 } });
      world.faces.push(12, 1);
      for (let count = 0; count < 2; count++) await pc().rollDeathSave({}, noDialog());
      assertHas(pc().system.attributes.death, { success: 1, failure: 2 });
      await pc().applyDamage(-1);
      assertHas(pc().system.attributes.death, { success: 0, failure: 0 });
    });

    test("the unconscious are laid prone, and stay so", async (t) => {
      const { world, pc, six } = await sit(t);
      await pc().toggleStatusEffect("unconscious", { active: true });
      assert.equal(pc().statuses.has("prone"), six);
      await world.settle();
      assert.deepEqual(icons(pc()), ["incapacitated", "prone", "unconscious"]);
      await pc().toggleStatusEffect("unconscious", { active: false });
      assert.deepEqual(icons(pc()), ["prone"]);
    });

    test("by option, 6 downs those who reach 0 in a combat", async (t) => {
      const settings = { "dnd5e.autoApplyDowned": "all", "dnd5e.bloodied": "none" };
      const { world, pc, goblin, six } = await sit(t, {
        settings,
        actors: { goblin: [monster()] },
      });
      await world.startCombat([pc().uuid, goblin().uuid]);
      for (const [amount, down] of [
        [99, six],
        [-1, false],
      ]) {
        for (const actor of [pc(), goblin()]) await actor.applyDamage(amount);
        await world.settle();
        assert.deepEqual(
          [pc().statuses.has("unconscious"), goblin().statuses.has("dead")],
          [down, down],
        );
      }
    });

    test("a card leads to its item and its activity, whose effects are profiles on 6", async (t) => {
      const aided = effect("Aid", { [`${HP}.tempmax`]: 5 }, { transfer: false });
      const aid = {
        ...spell("Aid", 2, heals("5", { effects: [{ _id: aided._id }] })),
        effects: [aided],
      };
      const { world, pc, six } = await sit(t, { data: { items: [cure, aid] } });
      world.faces.push(4, 5);
      const card = await rollCard(pc(), "Cure Wounds");
      assert.deepEqual([card.rolls[0].total, card.rolls[0].options.type], [12, "healing"]);
      assert.equal(card.getAssociatedItem().identifier, "cure-wounds");
      assert.equal(card.getAssociatedActivity(), activityOf(pc(), "Cure Wounds"));
      const [applicable] = activityOf(pc(), "Aid").applicableEffects;
      assert.equal("changes" in applicable, !six);
      assert.equal((six ? applicable.getEffect() : applicable).changes[0].key, `${HP}.tempmax`);
    });

    test("a form is a new actor, which reverting deletes", async (t) => {
      const { world, pc, bear, gm } = await sit(t, { actors: { bear: [monster({ max: 34 })] } });
      const [token] = gm.game.scenes.get("scene").tokens;
      const form = await transform(gm, pc(), bear(), ["hp"]);
      assert.deepEqual([token.actor.id, form.type, storedHp(form).max], [form.id, "character", 40]);
      await form.applyDamage(7);
      await world.settle();
      await form.revertOriginalForm();
      assert.deepEqual(
        [token.actor.id, gm.game.actors.size, shownHp(pc()).value],
        [pc().id, 2, 33],
      );
    });
  });
}
