import assert from "node:assert/strict";
import { test } from "node:test";
import { apply, createCharacter, Dice, forecast, status } from "stamina-engine";
import { courseOf, intentsOf } from "stamina-ui/text";
import { approach } from "../src/lab/odds/day.ts";
import { journeyStages } from "../src/lab/odds/journey.ts";
import { answerInStages } from "../src/lab/odds/stages.ts";
import { heroOf } from "../src/lab/setup/defaults.ts";
import { foeNamed, STOCK_NAMES } from "../src/lab/setup/stock-foes.ts";
import { tell } from "../src/lab/views/answer-card.ts";
import { hardship } from "../src/party/actions.ts";
import { emptyParty } from "../src/party/model.ts";
import { join } from "../src/party/party.ts";
import { act, makeCamp } from "../src/party/play.ts";
import { fightWith, LADEN, RECRUITS, SAMPLES, SPLIT, setupOf, trudge } from "./setups.js";

/**
 * Asks the Lab a question. Returns its final answer, or its first if `full` is false, merged with
 * the text that the page shows for it.
 */
function ask(party, changes, full = true) {
  const setup = setupOf(party, changes);
  const stages = answerInStages(setup);
  for (;;) {
    const { done, value: answer } = stages.next();
    if (full ? done : answer) return { ...answer, ...tell({ setup, answer }) };
  }
}
const near = (got, wanted, margin) =>
  assert.ok(Math.abs(got - wanted) <= margin, `${got} is not within ${margin} of ${wanted}`);
const goblins = (count, approach) => ({ fights: [fightWith("Goblin", count, approach)] });

test("a fight has the odds of an independent model, and the search evens them", () => {
  const { days, balance, headline } = ask(RECRUITS, goblins(6));
  near(days.plain.wins, 0.53, 0.012);
  near(days.buffer.wins, 0.798, 0.012);
  assert.equal(days.pool.wins, days.plain.wins);
  assert.equal(days.marks.wins, days.plain.wins);
  assert.equal(
    headline,
    "Under Buffer the fight is easier: 7 goblins are now what 6 goblins were.",
  );
  near(ask(RECRUITS, { fights: balance.fights }).days.buffer.wins, days.plain.wins, 0.05);
  assert.match(ask(RECRUITS, { ...goblins(6), ruleset: "pool" }).headline, /keep 6 goblins/);
});

test("whoever falls on the way to a fight is named", () => {
  const tired = (hardships) =>
    ask(SAMPLES, { ...goblins(6, { hardships }), ruleset: "pool" }, false);
  assert.equal(tired(1).notes[1], undefined);
  assert.equal(tired(12).notes[1], "Down on the way, before any blow: Brannoc (100%).");
  assert.match(tired(60).headline, /the whole party falls on the way/);
});

test("a halt comes with a word that the plain party gains nothing from it", () => {
  const warned = (halts) => /gains nothing/.test(ask(RECRUITS, goblins(6, { halts }), false).notes);
  assert.deepEqual([0, 1].map(warned), [false, true]);
});

test("damage, cures and healing may be plain numbers", () => {
  const flat = RECRUITS.map((hero) => ({
    ...hero,
    arms: { ...hero.arms, attacks: "+30 7", cures: 1, cure: "5" },
  }));
  near(ask(flat, goblins(1, { healing: "3" }), false).days.plain.wins, 1, 0.001);
});

test("hit points are the lever when one more foe is too many", () => {
  const { days, balance, headline } = ask(RECRUITS, { fights: [fightWith("Owlbear", 1)] });
  assert.match(headline, /keep 1 owlbear, but raise its hit points from 59 to \d+\./);
  near(ask(RECRUITS, { fights: balance.fights }).days.buffer.wins, days.plain.wins, 0.02);
});

test("a certain fight is called one, and is compared at even odds", () => {
  const easy = ask(RECRUITS, goblins(1));
  assert.match(easy.headline, /is a match for [78] goblins, against 6 goblins in the plain game/);
  assert.match(easy.notes[0], /all but certain win/);
  assert.equal(easy.tiles[0].figure, ">99%");
  const hopeless = ask(RECRUITS, { fights: [fightWith("Hill giant", 2)] });
  assert.match(hopeless.headline, /all but certain loss/);
  assert.match(hopeless.notes[0], /No number of these foes/);
});

test("the search says when it has no answer", () => {
  const fights = [fightWith("Goblin", 1), fightWith("Goblin", 6, { hardships: 50 })];
  const { headline } = ask(RECRUITS, { fights, ruleset: "pool" });
  assert.match(headline, /wins <1% against the plain game’s [45]\d%, and the search found no way/);
});

test("foes who keep their total under the rules are easier, and only under buffer", () => {
  const fights = [fightWith("Hill giant", 1)];
  const [plain, ruled] = ["plain", "rules"].map(
    (foesPlay) =>
      ask(SAMPLES.slice(1), { fights, tactics: { targeting: "random", foesPlay } }).days,
  );
  assert.ok(ruled.buffer.wins > plain.buffer.wins + 0.02);
  assert.deepEqual([ruled.plain, ruled.pool], [plain.plain, plain.pool]);
});

test("healing helps every game between fights, and a halt only the rulesets", () => {
  const day = (approach) =>
    ask(RECRUITS, { fights: [fightWith("Goblin", 4), fightWith("Goblin", 4, approach)] }).days;
  const [straight, halted, healed] = [{}, { halts: 2 }, { healing: "2d8+2" }].map(day);
  assert.equal(day({ hitDice: "2d8+2" }).plain.wins, healed.plain.wins);
  near(halted.plain.wins, straight.plain.wins, 0.02);
  for (const game of ["buffer", "pool", "marks"])
    assert.ok(halted[game].wins > straight[game].wins + 0.02, game);
  assert.ok(healed.plain.wins > straight.plain.wins + 0.1);
});

test("hit dice before a fight mend what hit dice do, and a cure what a cure does", () => {
  for (const [hpPerHitDie, before, body] of [
    [0, { hitDice: "2d1+8" }, 1],
    [1, { hitDice: "2d1+8" }, 3],
    [1, { healing: "2d1+8" }, 5],
  ]) {
    const houseRules = { ...SPLIT, hpPerHitDie };
    const rested = createCharacter({ ...LADEN.sheet, ruleset: "buffer", houseRules });
    const hurt = apply(rested, { type: "damage", amount: 51 }).character;
    const { hp, total } = status(apply(hurt, ...approach(fightWith("Orc", 1, before))).character);
    assert.deepEqual([hp, total], [body, 11]);
  }
});

test("each character comes to a fight as tired as its own load leaves it at the Table", () => {
  const profiles = [LADEN, { ...LADEN, speedLost: 0 }, { ...LADEN, speedLost: 14 }];
  for (const houseRules of [{}, { encumbrancePercent: 150 }]) {
    const harmless = { ...foeNamed("Post", 1), attacks: "" };
    const fights = [fightWith("Post", 1, { hardships: 5, foes: [harmless] })];
    const { days } = ask(profiles.map(heroOf), { fights, houseRules }, false);
    const atTable = profiles.map((profile) => {
      let character = createCharacter({ ...profile.sheet, houseRules });
      for (let n = 0; n < 5; n++) ({ character } = apply(character, hardship(profile, true)));
      return [status(character).hp, status(character).stamina];
    });
    assert.equal(new Set(atTable.map(String)).size, 3);
    assert.deepEqual(
      days.pool.fights[0].party.map(({ meanHp, meanStamina }) => [meanHp, meanStamina]),
      atTable,
    );
  }
});

test("a laden character falls in the same hour in the Lab and at the Table", () => {
  let party = join(emptyParty(), LADEN);
  let hours = 0;
  for (; !status(party.members[0].character).down; hours++)
    party = act(party, 1, hardship(party.members[0], true));
  assert.equal(hours, 9);
  const { headline } = ask([heroOf(LADEN)], {
    question: "journey",
    ruleset: "pool",
    journey: trudge(),
  });
  assert.equal(headline, "Under Pool, stop after 8 hours: Hild falls in hour 9.");
});

test("a character's own save bonus counts in a fight, on the road and in casting", () => {
  const each = (changes) =>
    [-5, 15].map((saveBonus) =>
      ask(
        RECRUITS.map((hero) => ({ ...hero, saveBonus })),
        changes,
      ),
    );
  const [weak, strong] = each(goblins(8));
  assert.ok(strong.days.buffer.wins > weak.days.buffer.wins + 0.1);
  assert.deepEqual(
    each({ question: "journey", journey: trudge() }).map(({ treks }) => treks.buffer.safeHours),
    [11, 13],
  );
  const [frail, hardy] = each({
    question: "caster",
    casting: { caster: 0, level: 1, spells: 4, restEvery: 0 },
  });
  assert.ok(frail.plan.down > hardy.plan.down + 0.3);
});

test("a fall that the next halt mends is still the first fall", () => {
  const journey = trudge({ days: 3, poorlyEvery: 6, haltEvery: 3 });
  const { headline } = ask([SAMPLES[1]], { question: "journey", ruleset: "pool", journey });
  assert.equal(
    headline,
    "Under Pool, stop after 8 hours of day 2: Brannoc falls in hour 9 of day 2.",
  );
});

test("the party's first fall, and whose it is, agree with rolling it out", () => {
  const party = [5, 10, 10].map((speedLost, at) => ({ ...RECRUITS[at], speedLost }));
  const journey = trudge({ hours: 8, hardships: 2 });
  const { treks, headline } = ask(party, { question: "journey", ruleset: "marks", journey });
  const [runs, dice, firsts] = [1500, new Dice(7), [0, 0, 0]];
  const start = createCharacter({ ...party[0].scores, ruleset: "marks" });
  let any = 0;
  for (let run = 0; run < runs; run++) {
    const falls = party.map((hero) => {
      let character = start;
      for (let leg = 0; leg < 16; leg++) {
        ({ character } = apply(character, hardship(hero, true), { dice }));
        if (leg > 3 && status(character).down) return leg;
      }
      return Infinity;
    });
    const first = Math.min(...falls);
    if (first === Infinity) continue;
    any++;
    for (const at of [0, 1, 2]) if (falls[at] === first) firsts[at]++;
  }
  assert.ok(any > runs / 10 && any < runs * 0.9);
  near(treks.marks.anyDown.at(-1), any / runs, 0.035);
  for (const at of [0, 1, 2]) near(treks.marks.travellers[at].falls, firsts[at] / runs, 0.035);
  assert.match(headline, /with Bo and Cy likeliest to go first/);
});

test("a bad camp carries the party less far than a good one, and further than none", () => {
  const reach = (camp) =>
    ask([heroOf(LADEN)], { question: "journey", journey: trudge({ days: 4, hours: 6, camp }) })
      .treks.pool.safeHours;
  assert.deepEqual(["good", "bad", "none"].map(reach), [24, 11, 8]);
});

test("the base game's night heals only where the rules leave that to it", () => {
  const journey = trudge({ days: 4, hours: 12, camp: "good" });
  const [without, healed] = ["none", "all"].map(
    (nightHeals) =>
      ask([heroOf(LADEN)], { question: "journey", journey: { ...journey, nightHeals } }).treks,
  );
  assert.ok(healed.marks.anyDown.at(-1) < without.marks.anyDown.at(-1) - 0.2);
  assert.deepEqual(healed.buffer, without.buffer);
});

test("a bad camp heals the same half in the Lab as at the Table", () => {
  const sheet = { ...LADEN.sheet, ruleset: "marks" };
  const journey = trudge({ hours: 1, camp: "bad", nightHeals: "all" });
  const [, [{ action: night }]] = intentsOf(
    { character: createCharacter(sheet) },
    journeyStages(journey),
  );
  const rested = join(emptyParty(), { ...LADEN, sheet });
  for (const hp of [1, 2, 27, 49, 50, 51, 52]) {
    const party = act(rested, rested.members[0].id, { type: "set", hp });
    const [camped] = makeCamp(party, { absent: [], poorly: true, heals: true }).members;
    const { meanHp } = forecast(party.members[0].character, [night]).steps.at(-1);
    assert.equal(meanHp, status(camped.character).hp, `from ${hp}`);
  }
});

test("a long journey of bad camps is answered, however many hit points there are to heal", () => {
  const giant = heroOf({ ...LADEN, speedLost: 0, sheet: { ...LADEN.sheet, hitPoints: 700 } });
  const journey = trudge({ days: 30, hours: 8, camp: "bad", nightHeals: "all" });
  assert.equal(ask([giant], { question: "journey", journey }).treks.pool.safeHours, 240);
});

test("the spent save before a hardship and not after it, as they do in play", () => {
  const sheet = { ruleset: "buffer", hitPoints: 24, constitution: 14 };
  const hero = heroOf({ name: "Oda", speedLost: 10, saveBonus: 2, sheet });
  const { anyDown } = ask([hero], { question: "journey", journey: trudge({ hours: 9 }) }).treks
    .buffer;
  // The eighth hour takes the last stamina, and the ninth begins with a save at DC 10.
  assert.equal(anyDown[7], 0);
  near(anyDown[8], 0.35, 1e-9);
});

test("each day has its own legs and night, and the headline says where the fall comes", () => {
  const road = [{ length: 4, hoursPerHex: 2, hard: false, halt: false }];
  const swamp = [{ length: 3, hoursPerHex: 4, hard: true, halt: false }];
  const days = [
    { times: 2, legs: road, camp: "good" },
    { times: 1, legs: swamp, camp: "bad" },
  ];
  const headline = (changes) => {
    const journey = { ...trudge(), days, ...changes };
    return ask([RECRUITS[0], heroOf(LADEN)], { question: "journey", ruleset: "pool", journey })
      .headline;
  };
  assert.match(headline(), /after 8 hours of day 3: Hild falls in hex 3 \(hour 9\) of day 3\.$/);
  assert.match(headline({ poorly: [1] }), /Hild falls in hex 2 \(hour 6\) of day 3\.$/);
  const month = days.with(0, { ...days[0], times: 30 });
  assert.equal(headline({ days: month }), "That is 31 days. A journey can have at most 30.");
});

test("the longest journey is a plan that the engine takes", () => {
  const character = createCharacter(LADEN.sheet);
  const longest = trudge({
    days: 30,
    hours: 24,
    hardships: 4,
    poorlyEvery: 1,
    haltEvery: 1,
    camp: "bad",
    nightHeals: "all",
  });
  for (const ruleset of ["buffer", "pool", "marks"]) {
    const walker = createCharacter({ ...character.sheet, ruleset });
    const stages = journeyStages(longest);
    assert.equal(courseOf({ character: walker, handledWell: true }, stages).length, stages.length);
  }
});

const casting = (changes, rest) =>
  ask(SAMPLES, {
    question: "caster",
    casting: { caster: 0, level: 3, spells: 1, restEvery: 0, ...changes },
    ...rest,
  });

test("the limit on spells is the last count within the risk, which rests raise", () => {
  for (const risk of [0, 5, 50]) {
    const { spells } = casting({}, { risk }).plan;
    assert.ok(casting({ spells }).plan.down <= risk / 100);
    assert.ok(casting({ spells: spells + 1 }).plan.down > risk / 100);
  }
  // Two spells cost at most 36 of the caster's 48 stamina, and a third can empty it.
  assert.equal(casting({}, { risk: 0 }).plan.spells, 2);
  assert.ok(casting({ restEvery: 1 }).plan.spells > 8);
  assert.match(casting({ level: 0 }).headline, /the limit is 100 or more/);
});

test("a caster's day ends at the daily limit, which rests do not lift", () => {
  const houseRules = SPLIT;
  const { plan, levels, headline, notes } = casting(
    { level: 2, spells: 6, restEvery: 1 },
    { houseRules },
  );
  assert.equal(plan.spells, 2);
  assert.equal(
    headline,
    "If Ilse pays for the 2 spells of level 2 that a day allows, the chance of falling is 0%.",
  );
  assert.match(notes[1], /caster level 9, stamina pays for 5 spell levels a day/);
  assert.deepEqual(
    levels.map(({ allowance }) => allowance.spells),
    [5, 2, 1, 1, 1, ...Array(4).fill(undefined)],
  );
  assert.match(casting({ level: 2 }, { houseRules }).headline, /; the daily limit is 2 spells\.$/);
  assert.match(casting({ level: 0 }, { houseRules }).headline, /the limit is 100 or more/);
  assert.equal(casting({ level: 0 }, { houseRules, metamagic: ["still"] }).plan.spells, 5);
});

test("the risk can end a caster's day before the daily limit does", () => {
  const { headline } = casting({ level: 2 }, { houseRules: SPLIT, metamagic: ["maximize"] });
  assert.match(headline, /at 5% risk of falling, the limit is 1 spell\./);
});

test("one with no caster level is told why no spell fits the daily limit", () => {
  const { headline, notes } = casting({ caster: 1, level: 1 }, { houseRules: SPLIT });
  assert.match(headline, /^Brannoc cannot pay/);
  assert.match(notes[1], /follows the caster level, and Brannoc has none/);
});

test("a day that the caster cannot finish says so in the headline", () => {
  assert.match(casting({ level: 1, spells: 100 }).headline, /death is 0% and of falling (100|>99)/);
});

test("a spell that the rules refuse is never shown as safe", () => {
  assert.match(
    casting({}, { houseRules: { highestPaidSpell: 0 } }).headline,
    /allow no paid spells/,
  );
  const limited = casting({}, { houseRules: { highestPaidSpell: 2 } });
  assert.match(limited.headline, /cannot pay for this level 3 spell/);
  assert.deepEqual(
    limited.levels.filter(({ allowance }) => !allowance.problem).map(({ level }) => level),
    [1, 2],
  );
  assert.match(
    casting({}, { metamagic: ["maximize", "quicken", "widen"] }).notes[0],
    /caster level/,
  );
});

test("where the base game decides death, the headline claims no chance of it", () => {
  const { headline, notes } = casting({ spells: 9 }, { houseRules: { baseGameDying: true } });
  assert.match(headline, /the chance of falling is/);
  assert.match(notes[0], /leave death to the base game/);
});

test("a sheet that one ruleset cannot use is named, and the others are still answered", () => {
  const { strength: _strength, ...scores } = RECRUITS[0].scores;
  const { days, tiles } = ask([{ ...RECRUITS[0], scores }], goblins(1));
  assert.match(days.pool.problem, /^Ada: Strength is missing/);
  assert.deepEqual(
    tiles.map(({ figure }) => figure === "–"),
    [false, false, true, false],
  );
});

test("every stock foe can fight, by the rules too", () => {
  const fights = [0, 4, 8].map((at) => ({
    ...fightWith("Goblin", 1),
    foes: STOCK_NAMES.slice(at, at + 4).map((name) => foeNamed(name, 1)),
  }));
  const { days } = ask(SAMPLES, { fights, tactics: { targeting: "weakest", foesPlay: "rules" } });
  assert.equal(STOCK_NAMES.length, 12);
  assert.equal(days.buffer.fights.length, 3);
});

test("a rested party with cures has one figure in the plain game, under pool and under marks", () => {
  const { days } = ask(SAMPLES, { ...goblins(14), houseRules: SPLIT });
  assert.deepEqual([days.pool.wins, days.marks.wins], [days.plain.wins, days.plain.wins]);
});

test("advice for mixed foes changes one kind, and evens the fight", () => {
  const fights = [{ ...fightWith("Ogre", 1), foes: [foeNamed("Ogre", 1), foeNamed("Kobold", 1)] }];
  const { headline, balance, days } = ask(RECRUITS, { fights });
  assert.match(headline, /^Under Buffer the fight is easier: add \d kobolds? to even it\.$/);
  assert.equal(balance.fights[0].foes[0].count, 1);
  near(ask(RECRUITS, { fights: balance.fights }).days.buffer.wins, days.plain.wins, 0.05);
});

test("the most foes that a party can take are a true most", () => {
  const fights = [{ ...fightWith("Ogre", 1), foes: [foeNamed("Ogre", 1), foeNamed("Goblin", 1)] }];
  const [ogre, most] = ask(SAMPLES, { fights }).balance.even.ruled.fights[0].foes;
  const against = (count) =>
    ask(SAMPLES, { fights: [{ ...fights[0], foes: [ogre, { ...most, count }] }] }).days.buffer.wins;
  assert.ok(against(most.count) >= 0.5 && against(most.count + 1) < 0.5);
});

test("spells are played, and stamina pays for more of them under buffer", () => {
  const blast = { damage: "3d6", dc: 14, half: true, targets: 4, level: 1 };
  const days = (slots, rules) => {
    const party = SAMPLES.with(0, {
      ...SAMPLES[0],
      powers: { options: [blast], slots, saves: {}, unread: [] },
    });
    return ask(party, { ...goblins(20), houseRules: { ...SPLIT, ...rules } }).days;
  };
  const [paying, barred, slotted] = [days([]), days([], { highestPaidSpell: 0 }), days([2])];
  assert.ok(slotted.plain.wins > paying.plain.wins + 0.2);
  assert.ok(paying.buffer.wins > barred.buffer.wins + 0.05);
});
