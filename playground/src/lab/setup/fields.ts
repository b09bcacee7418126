// How each value of a setup is labelled and parsed. Text boxes, links and saved work all use the
// fields in this file.

import { InputError, parseAmount, parseWhole } from "stamina-ui/text";
import { readHitDice } from "../../party/actions.js";
import { parseAttacks } from "../../party/attacks.js";
import { type Arms, type Foe, RANGES } from "../../party/fight.js";
import { MOST_MEMBERS } from "../../party/model.js";
import { readName } from "../../party/names.js";
import {
  type Approach,
  type Casting,
  type Day,
  type Journey,
  MOST_DAYS,
  MOST_SPELLS,
  type Question,
  type Tactics,
} from "./setup.js";

export interface Field<Value> {
  label: string;
  /** Parses the text, or throws an `InputError` that names the cause. */
  read(text: string): Value;
  /** The label of each value, for a field that is shown as a menu. */
  options?: Record<string, string>;
  /** The value is whole and never negative, so a phone may offer its number pad. */
  digits?: boolean;
  wide?: boolean;
  placeholder?: string;
}

export type Fields<Values> = { [Name in keyof Values]: Field<Values[Name]> };

export function whole(label: string, min: number, max: number): Field<number> {
  return { label, digits: min >= 0, read: (text) => parseWhole(text, { min, max }) };
}

export function oneOf<Value extends string>(
  label: string,
  options: Record<Value, string>,
): Field<Value> {
  const read = (text: string) => {
    if (Object.hasOwn(options, text)) return text as Value;
    throw new InputError(`It must be one of ${Object.keys(options).join(", ")}.`);
  };
  return { label, options, read };
}

const readAmount = (text: string) => `${parseAmount(text)}`;

const ranged = (label: string, name: keyof typeof RANGES) =>
  whole(label, RANGES[name].min, RANGES[name].max);

const armorClass = ranged("Armour class", "armorClass");
const initiative = ranged("Initiative", "initiative");
const attacks: Field<string> = {
  label: "Attacks",
  wide: true,
  placeholder: "None, or as in +5 1d8+3, 2x +3 1d6",
  read(text) {
    parseAttacks(text);
    return text.trim();
  },
};

export const QUESTIONS: Record<Question, string> = {
  fight: "A fight",
  journey: "A journey",
  caster: "A caster’s day",
};

export const RISK: Field<number> = {
  label: "Accepted risk, %",
  read(text) {
    const [, risk] = /^(\d{1,2}(?:[.,]\d{1,2})?) ?%?$/.exec(text.normalize("NFKC").trim()) ?? [];
    if (!risk) throw new InputError("Give a percentage under 100, such as 5 or 2.5.");
    return Number(risk.replace(",", "."));
  },
};

export const ARMS: Fields<Arms> = {
  armorClass,
  initiative,
  cures: ranged("Cures a day", "cures"),
  cure: { label: "Each cure", read: readAmount },
  attacks,
};

/** The values of a foe that have boxes. */
export type TypedFoe = Omit<Foe, "powers">;

export const FOE: Fields<TypedFoe> = {
  count: ranged("How many", "count"),
  hitPoints: ranged("Hit points", "hitPoints"),
  armorClass,
  initiative,
  attacks,
  constitution: ranged("Constitution", "constitution"),
  saveBonus: ranged("Save bonus", "saveBonus"),
  name: { label: "Name", wide: true, read: readName },
};

export const APPROACH: Fields<Approach> = {
  healing: {
    label: "A cure for each",
    placeholder: "None",
    read: (text) => text.trim() && readAmount(text),
  },
  hitDice: { label: "Hit dice for each", placeholder: "None", read: readHitDice },
  halts: whole("Halts", 0, 24),
  hardships: whole("Hours of hard going", 0, 100),
};

export const TACTICS: Fields<Tactics> = {
  targeting: oneOf("Attacks go for", { random: "Anyone standing", weakest: "The weakest" }),
  foesPlay: oneOf("Foes play by", { plain: "The plain game", rules: "These rules" }),
};

export const SPENT_LOSES = oneOf("The spent lose", {
  move: "Their move",
  laterAttacks: "All attacks but one",
});

export const DAY: Fields<Omit<Day, "legs">> = {
  times: whole("Days like this", 1, MOST_DAYS),
  camp: oneOf("The night after", { good: "A good camp", bad: "Bad, or hungry", none: "No camp" }),
};

export const JOURNEY: Fields<Omit<Journey, "days" | "poorly">> = {
  hardships: whole("Hardships in a hard hour", 1, 4),
  poorlyEvery: whole("All handle poorly: 1 in", 0, 100),
  nightHeals: oneOf("Base game’s night heals", { all: "Everything", none: "Nothing" }),
};

export const CASTING: Fields<Casting> = {
  caster: whole("Caster", 0, MOST_MEMBERS - 1),
  level: whole("Spell level", 0, 10),
  spells: whole("Spells", 1, MOST_SPELLS),
  restEvery: whole("Spells between rests", 0, 100),
};
