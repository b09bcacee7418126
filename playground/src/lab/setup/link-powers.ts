// A fighter's powers in a link. Their parameters start with the fighter's, as in "hero2.slots".

import type { FighterOption, Saves } from "stamina-engine/slim";
import { parseAmount, parseWhole } from "stamina-ui/text";
import { checkPowers, MOST_UNREAD, type Powers } from "../../party/fight.js";
import { readName } from "../../party/names.js";
import type { Fields } from "./fields.js";
import { blankOr, readRecord, writeRecord } from "./link-records.js";
import { given, type Parameters, reading, readSwitch } from "./parameters.js";

const MOST_OPTIONS = 20;

const numbers = (names: string) =>
  Object.fromEntries(names.split(" ").map((name) => [name, blankOr(name, parseWhole)]));

const OPTION = {
  damage: { label: "damage", read: parseAmount },
  save: blankOr("save", (text) => text),
  half: blankOr("half", readSwitch),
  ...numbers("bonus dc targets times uses recharge level"),
} as Fields<FighterOption>;

const SAVES: Fields<Saves> = numbers(
  "strength dexterity constitution intelligence wisdom charisma",
);

export function writePowers(who: string, powers: Powers | undefined): string[][] {
  if (!powers) return [];
  const { options, slots, saves, unread } = powers;
  return [
    [`${who}.saves`, writeRecord(SAVES, saves)],
    ...(slots.length > 0 ? [[`${who}.slots`, slots.join(" ")]] : []),
    ...options.map((option) => [`${who}.option`, writeRecord(OPTION, option)]),
    ...unread.map((name) => [`${who}.unread`, name]),
  ];
}

export function readPowers(who: string, from: Parameters): { powers?: Powers } {
  const saves = from.optional(`${who}.saves`, (text) => given(readRecord(SAVES, text)));
  if (!saves) return {};
  const counts = (text: string) => text.split(" ").map((count) => parseWhole(count));
  const powers = {
    options: from.all(`${who}.option`, (text) => given(readRecord(OPTION, text)), MOST_OPTIONS),
    slots: from.optional(`${who}.slots`, counts) ?? [],
    saves,
    unread: from.all(`${who}.unread`, readName, MOST_UNREAD),
  };
  reading(who, () => checkPowers(powers));
  return { powers };
}
