import assert from "node:assert/strict";
import { test } from "node:test";
import "stamina-engine";
import { parseCureDice } from "../src/parse.ts";
import {
  parseAmount,
  parseDiceCount,
  parseDie,
  parseEntry,
  parseMetamagic,
  parseRoll,
  parseWhole,
} from "../src/text.ts";

function reads(parse, cases) {
  for (const [text, value] of cases) assert.deepEqual(parse(text), value, JSON.stringify(text));
}

function refuses(parse, cases) {
  for (const [text, message] of cases) {
    assert.throws(() => parse(text), { name: "InputError", message }, JSON.stringify(text));
  }
}

test("whole numbers are read as people type and paste them", () => {
  reads(parseWhole, [
    ["5", 5],
    ["+5", 5],
    [" + 5 ", 5],
    ["−3", -3],
    ["– 3", -3],
    ["-0", 0],
    ["007", 7],
    ["3.0", 3],
    ["1,000", 1000],
    ["1\u202f000", 1000],
    ["1,000,000", 1e6],
    ["１２", 12],
    ["\u200e12\u00a0", 12],
  ]);
});

test("what is not plainly a whole number is refused with the cause", () => {
  refuses(parseWhole, [
    [" ", "Enter a number."],
    ["2.5", "“2.5” is not a whole number."],
    ["1.000", /fraction or thousands/],
    ...["1,5", "0,500", "1 2", "5+3", "1e3", "0x10", "--5", "ten"].map((text) => [text, /whole/]),
    ["9".repeat(400), /^“9{24}…” is not/],
  ]);
  refuses(
    (text) => parseWhole(text, { min: 0, max: 10 }),
    [
      ["-1", "-1 is too low: the least is 0."],
      ["11", "11 is too high: the most is 10."],
    ],
  );
});

test("a sign tells a change from a value", () => {
  reads(parseEntry, [
    ["7", { value: 7, signed: false }],
    ["+7", { value: 7, signed: true }],
    ["−7", { value: -7, signed: true }],
  ]);
});

test("dice", () => {
  for (const text of ["d8", " D8", "1d8", "8", "d 8"]) assert.equal(parseDie(text), 8);
  refuses(parseDie, [["2d8", /not a die/]]);
  for (const text of ["3", "3d8", "3D8 + 5"]) assert.equal(parseDiceCount(text), 3);
  assert.equal(parseDiceCount("d8+1"), 1);
  assert.equal(parseDiceCount("2d8+1d4"), 3);
  refuses(parseDiceCount, [["2d8+", /cannot be rolled/]]);
});

test("amounts", () => {
  reads(parseAmount, [
    ["1,000", 1000],
    [" 2D6 − 1\u200B", "2d6-1"],
    ["ｄ８", "1d8"],
  ]);
  refuses(parseAmount, [
    ["-1", /too low/],
    ["2d6 fire", /cannot be rolled/],
    ["dragon", /not a whole number/],
  ]);
});

test("formulas are read as they are pasted, or the part that is not read is named", () => {
  reads(parseAmount, [
    ["2d6[fire]", "2d6"],
    ["1d8[slashing] + 2d6 [fire] + 3", "1d8+2d6+3"],
    ["12[cold]", 12],
    ["2d6 + -1", "2d6-1"],
    ["2d6 - −1", "2d6+1"],
    ["10 (2d6 + 3)", "2d6+3"],
    ["10 (2d6 + 3) slashing damage.", "2d6+3"],
    ["(2d6)", "2d6"],
  ]);
  refuses(parseAmount, [
    ["8d6/2", /^The part “\/2” of “8d6\/2” cannot/],
    ["4d6kh3", /^The part “kh3” of /],
    ["2d6 + @mod", /^The part “\+ @mod” of /],
    ["2d6[+1d4]", /^The part “\[\+1d4\]” of /],
    ["2*(2d6)", /^The part “\*\(2d6\)” of /],
    ["2(2d6)", /^The part “\(2d6\)” of /],
    ["8d6 half damage", /^The part /],
    ["10 (2d6 + 3) plus 7 (2d6)", /^The part /],
    ["2000d6", /1,000 dice/],
    ["[fire]", /not a whole number/],
  ]);
});

test("each die of a heal counts once, as a hit die or as a cure's", () => {
  const cureDice = ([amount, dice, hitDice]) => parseCureDice(dice, amount, hitDice);
  reads(cureDice, [
    [["2d10+6", "", "2"], 0],
    [["", "2d10+6", "2"], 0],
    [["17", "2d10+6", "2"], 0],
    [["2d10+1d6", "", "2"], 1],
    [["3d8+5", "", ""], undefined],
    [["3d8+5", "2", "1"], 2],
    [["20", "3", "2"], 3],
  ]);
  refuses(cureDice, [
    [["3d8+5", "13", ""], "3d8+5 rolls 3 dice, not 13."],
    [["2d10+6", "2", "2"], "2d10+6 rolls 2 dice, not 4."],
    [["1d10", "", "2"], "1d10 rolls 1 die, not 2."],
    [["1d8", "3d8", ""], "1d8 rolls 1 die, not 3."],
  ]);
});

test("metamagic", () => {
  reads(parseMetamagic, [
    ["", []],
    [" Maximize ", ["maximize"]],
    ["maximised and Quickened", ["maximize", "quicken"]],
    ["Empower Spell, +2", ["empower", 2]],
  ]);
  refuses(parseMetamagic, [
    ["embiggen", /“embiggen” is neither .* Enlarge/],
    ["-1", /too low/],
  ]);
});

test("a roll is read as its faces or as their total", () => {
  const fireball = { count: 3, sides: 6 };
  for (const typed of ["2 5 4", "2,5,4", " 2 + 5 + 4 ", "2, 5, 4,"]) {
    assert.deepEqual(parseRoll(typed, fireball), { faces: [2, 5, 4], exact: true });
  }
  assert.deepEqual(parseRoll("11", fireball), { faces: [3, 4, 4], exact: false });
  assert.deepEqual(parseRoll("18", fireball).faces, [6, 6, 6]);
  assert.deepEqual(parseRoll("7", { count: 2, sides: 20 }, { keepsLower: true }).faces, [7, 7]);
  assert.throws(() => parseRoll("19", fireball), /the most is 18/);
  assert.throws(() => parseRoll("2", fireball), /the least is 3/);
  assert.throws(() => parseRoll("2 7 4", fireball), /the most is 6/);
  assert.throws(() => parseRoll("2 5", fireball), /2 numbers for 3d6/);
});
