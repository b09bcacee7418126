// What a printed sheet says, apart from how it is laid out.

import assert from "node:assert/strict";
import { test } from "node:test";
import { apply, catalog, createCharacter } from "stamina-engine";
import { presetRules } from "stamina-ui/text";
import { figuresOf } from "../src/paper/figures.ts";
import { smallPrint } from "../src/paper/small-print.ts";

const SCORES = { hitPoints: 44, hitDie: 8, strength: 12, constitution: 11, wisdom: 12 };
const FIFTH = presetRules("fifthEdition");

function printed(ruleset, houseRules) {
  const character = createCharacter({ ...SCORES, ruleset, casterLevel: 9, houseRules });
  const { full, ...figures } = figuresOf({ character, speedLost: 10, saveBonus: 0 });
  const words = smallPrint(character.sheet, { full, ...figures })
    .flatMap(({ sentences }) => sentences)
    .join(" ");
  return { character, words, all: [words, figures, full.maxHp, full.maxStamina, full.maxSurges] };
}

test("every house rule shows on the sheet of each ruleset that reads it", () => {
  for (const { name, default: usual, min, max, rulesets } of catalog().houseRules) {
    const other = typeof usual === "boolean" ? !usual : usual === max ? min : max;
    for (const ruleset of rulesets) {
      const [changed, plain] = [printed(ruleset, { [name]: other }), printed(ruleset, {})];
      assert.notDeepEqual(changed.all, plain.all, `${name} under ${ruleset}`);
    }
  }
});

test("a 5th edition sheet gives the cure and the marching day that the engine plays", () => {
  const { character, words } = printed("buffer", FIFTH);
  const hurt = apply(character, { type: "set", hp: 1 }).character;
  const { events } = apply(hurt, { type: "heal", amount: "3d8+5" }, { rolls: [4, 4, 4] });
  const [, perDie] = /A cure mends (\d+) body for each die/.exec(words);
  assert.equal(3 * perDie, events.find(({ type }) => type === "healed").hpOffered);
  assert.match(words, /Each hour past 8 is a forced march/);
  assert.doesNotMatch(printed("buffer", {}).words, /forced march/);
});

test("no preset's sheet speaks of software, or of the manual's own notes", () => {
  for (const { name: preset } of catalog().presets) {
    for (const { name: ruleset } of catalog().rulesets) {
      const { words } = printed(ruleset, presetRules(preset));
      assert.doesNotMatch(words, /Foundry|module|engine|Ruling|Addition|undefined|[[`]/);
      assert.doesNotMatch(words, /[a-z][A-Z]/, "a name from the code");
    }
  }
});
