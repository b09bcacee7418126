// What each action asks for. The engine checks the ranges; this knows only which may be negative.

import type { ActionKind, Status } from "stamina-engine/slim";
import { InputError } from "../errors.js";
import { parseDiceCount, parseEntry, parseWhole } from "../parse.js";
import { t } from "../translate.js";
import type { DiceFinder } from "./odds-line.js";

/** One cause of lost speed, such as armour or a load. */
export interface SpeedLoss {
  label: string;
  feet: number;
}

/** What the host has told the panel that a form starts from. */
export interface FormContext {
  status: Status;
  diceFor: DiceFinder | undefined;
  speedLost: readonly SpeedLoss[];
  speedOverride: number | null;
  saveBonus: number | undefined;
}

/** The actions that need no form. */
export type OneClick = "sleep" | "vigor";
/** `lose` is for hosts, which know when harm is not a hit. */
export type PanelKind = Exclude<ActionKind, "lose">;
export type FormKind = Exclude<PanelKind, OneClick>;

export interface Field {
  /** Its name in the action. */
  name: string;
  label: string;
  control: "box" | "prose" | "switch" | "choice";
  initial: string;
  /** Turns what the control holds into the action's value. */
  read(text: string): unknown;
  options?: { value: string; label: string }[];
  placeholder?: string;
  hint?: string;
  digits?: boolean;
}

const natural = (text: string) => parseWhole(text, { min: 0 });

function orElse(blank: number | undefined, read: Field["read"]): Field["read"] {
  return (text) => (text.trim() ? read(text) : blank);
}

function count(name: string, label: string, more?: Partial<Field>): Field {
  return { name, label, control: "box", initial: "", read: natural, digits: true, ...more };
}

function signed(name: string, label: string, more?: Partial<Field>): Field {
  return count(name, label, { read: parseWhole, digits: false, ...more });
}

function oneOf<Value extends string>(
  name: "to" | "handledWell" | "source" | "roll",
  values: [Value, ...Value[]],
  labelOf: (value: Value) => string,
): Field {
  const options = values.map((value) => ({ value, label: labelOf(value) }));
  const label = t(`field.${name}`);
  return { name, label, control: "choice", initial: values[0], options, read: (text) => text };
}

function speedLost({ speedLost: causes, speedOverride }: FormContext): Field {
  const total = causes.reduce((sum, { feet }) => sum + feet, 0);
  const items = causes.map((cause) => t("field.speedItem", { ...cause })).join(" · ");
  return count("speedLost", t("field.speedLost"), {
    initial: `${speedOverride ?? ""}`,
    placeholder: `${total}`,
    hint: items && t("field.speedHint", { items }),
    read: orElse(total, natural),
  });
}

/** A sign could mean a change, so the only one taken is the minus of a total that can be below 0. */
function newTotal(text: string, canBeNegative: boolean): number {
  const { value, signed } = parseEntry(text);
  if (signed && !(canBeNegative && value < 0)) throw new InputError(t("input.signedTotal"));
  return value;
}

/** The sheet decides this, and the panel sees the sheet only through what the engine accepts. */
function countsBelowZero({ status, diceFor }: FormContext): boolean {
  if (status.ruleset === "buffer" || status.hp < 0) return true;
  try {
    return diceFor?.({ type: "set", hp: -1 }) !== undefined;
  } catch {
    return false;
  }
}

function overrides(context: FormContext): Field[] {
  const { status } = context;
  const all = ["hp", "stamina", "surges", "marks", "tempHp"] as const;
  return all
    .filter((gauge) => status[gauge] !== null)
    .map((gauge, index) =>
      signed(gauge, t(gauge === "tempHp" ? "field.tempHp" : `gauge.${gauge}`), {
        initial: gauge === "hp" && status.condition === "dead" ? "1" : "",
        placeholder: `${status[gauge]}`,
        hint: index === 0 ? t("field.setHint") : "",
        read: orElse(undefined, (text) =>
          newTotal(text, gauge === "hp" && countsBelowZero(context)),
        ),
      }),
    );
}

function description(text: string): string {
  if (!text.trim()) throw new InputError(t("input.blankText"));
  return text.trim();
}

export function fieldsOf(kind: FormKind, context: FormContext): Field[] {
  const amount = count("amount", t("field.amount"));
  const { ruleset, maxStamina } = context.status;
  switch (kind) {
    case "damage": {
      if (ruleset !== "buffer" || !maxStamina) return [amount];
      const label = t("field.bypassStamina");
      const read = (text: string) => (text ? true : undefined);
      return [amount, { name: "bypassStamina", label, control: "switch", initial: "", read }];
    }
    case "heal":
      if (ruleset !== "buffer") return [amount];
      return [
        amount,
        count("dice", t("field.dice"), {
          placeholder: "0",
          hint: t("field.diceHint"),
          read: orElse(undefined, parseDiceCount),
        }),
        oneOf("to", ["both", "hp", "stamina"], (to) => t(`to.${to}`)),
      ];
    case "exert": {
      const handled = oneOf("handledWell", ["well", "poorly"], (how) => t(`handled.${how}`));
      return [{ ...handled, read: (how) => how === "well" }, speedLost(context)];
    }
    case "rest":
      return [count("hours", t("field.hours"), { initial: "1" })];
    case "set":
      return overrides(context);
    case "surge": {
      const label = t("field.description");
      return [
        oneOf("source", ["ration", "beauty", "social"], (source) => t(`source.${source}`)),
        { name: "description", label, control: "prose", initial: "", read: description },
      ];
    }
    case "healSpell":
      return [
        count("casterLevel", t("field.casterLevel")),
        count("amount", t("field.spellAmount"), {
          placeholder: "0",
          read: orElse(undefined, natural),
        }),
      ];
    case "healersKit":
    case "medicalCare":
      return [signed("check", t("field.check"))];
    case "bedRest":
      return [count("days", t("field.days"), { initial: "1" })];
    case "augment":
      return [oneOf("roll", ["attack", "damage", "skill", "save"], (roll) => t(`roll.${roll}`))];
    case "cast":
      return [count("level", t("field.level"), { initial: "1" })];
    case "collapseSave":
      return [signed("bonus", t("field.bonus"), { initial: `${context.saveBonus ?? 0}` })];
  }
}
