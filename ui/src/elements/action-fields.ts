// The fields of each action's form. The catalog lists them and the engine checks their ranges. This
// file gives each a control, and adjusts those that need more than a plain one.

import {
  type Action,
  type ActionField,
  type ActionKind,
  catalog,
  type HouseRules,
  type Ruleset,
  type Status,
} from "stamina-engine/slim";
import { levelsLeftText } from "../describe.js";
import { InputError } from "../errors.js";
import type { Forecaster } from "../odds.js";
import { parseAmount, parseCure, parseCureDice, parseEntry, parseWhole } from "../parse.js";
import { revival } from "../revival.js";
import { gaugeName, type Key, keyUnder, t } from "../translate.js";
import type { DiceFinder } from "./odds-line.js";

/** One cause of lost speed, such as armour or a load. */
export interface SpeedLoss {
  label: string;
  feet: number;
}

/** The panel's properties that a form needs for its fields and their initial values. */
export interface FormContext {
  status: Status;
  houseRules: HouseRules;
  forecast: Forecaster | undefined;
  diceFor: DiceFinder | undefined;
  speedLost: readonly SpeedLoss[];
  speedOverride: number | null;
  saveBonus: number | undefined;
}

/**
 * The actions that the panel offers. `lose` and `travel` are left to the host, which knows when
 * harm is not a hit and when the party is travelling.
 */
export type PanelKind = Exclude<ActionKind, "lose" | "travel">;
export const isForPanel = (kind: ActionKind): kind is PanelKind =>
  kind !== "lose" && kind !== "travel";
export type FormKind = Exclude<PanelKind, "sleep" | "vigor">;
type Settable = "hp" | "stamina" | "surges" | "marks" | "tempHp";

/** Fields that get no control. Metamagic has its own picker, and the host fills in the others. */
const NEVER_ASKED = ["cast.metamagic", "cast.casterLevel", "sleep.hp", "set.dead"];

export interface Field {
  /** The name of the action's property that this field fills. */
  name: string;
  label: string;
  control: "box" | "prose" | "switch" | "choice";
  initial: string;
  /**
   * Turns what the control holds into the action's value. `others` is what the form's other
   * controls hold.
   */
  read(text: string, others?: Record<string, string>): unknown;
  /** Whether the form has this field, given what its controls hold. Without this it always has. */
  shown?(texts: Record<string, string>): boolean;
  options?: { value: string; label: string }[];
  placeholder?: string;
  hint?: string;
  digits?: boolean;
}

const natural = (text: string) => parseWhole(text, { min: 0 });

function orElse(blank: number | undefined, read: Field["read"]): Field["read"] {
  return (text) => (text.trim() ? read(text) : blank);
}

function options(group: string, values: string[], ruleset?: Ruleset): Partial<Field> {
  const label = (value: string) => t(keyUnder(ruleset, `${group}.${value}` as Key));
  const all = values.map((value) => ({ value, label: label(value) }));
  return { control: "choice", initial: values[0] ?? "", options: all };
}

/**
 * The default control for a field of the catalog. An optional box that is left blank is omitted
 * from the action.
 */
function plain(
  { name, holds, required, default: usual, min, choices }: ActionField,
  ruleset: Ruleset,
  label = t(`field.${name}` as Key),
): Field {
  const field = { name, label, initial: "" };
  if (holds === "switch")
    return {
      ...field,
      control: "switch",
      read: (text) => !!text || (required ? false : undefined),
    };
  if (holds === "choice")
    return { ...field, control: "choice", read: String, ...options(name, choices, ruleset) };
  if (holds === "text") return { ...field, control: "prose", read: description };
  const digits = holds !== "amount" && (min ?? 0) >= 0;
  const read = holds === "amount" ? parseAmount : digits ? natural : parseWhole;
  const box = { ...field, control: "box", digits } as const;
  if (required) return { ...box, read };
  return { ...box, placeholder: `${usual ?? ""}`, read: orElse(undefined, read) };
}

function speedLost({ speedLost: causes, speedOverride }: FormContext): Partial<Field> {
  const total = causes.reduce((sum, { feet }) => sum + feet, 0);
  const items = causes.map((cause) => t("field.speedItem", { ...cause })).join(" · ");
  return {
    initial: `${speedOverride ?? ""}`,
    placeholder: `${total}`,
    hint: items && t("field.speedHint", { items }),
    read: orElse(total, natural),
  };
}

/**
 * Parses a gauge's new value. A sign is refused, since "+5" could be meant as a change, except for
 * the minus of a gauge that can go below 0.
 */
function newTotal(text: string, canBeNegative: boolean): number {
  const { value, signed } = parseEntry(text);
  if (signed && !(canBeNegative && value < 0)) throw new InputError(t("input.signedTotal"));
  return value;
}

/** Whether the engine would take an action now. It is undefined if the host gives no way to ask. */
export function accepts({ diceFor }: FormContext, action: Action): boolean | undefined {
  try {
    return diceFor && !!diceFor(action);
  } catch {
    return false;
  }
}

/**
 * Whether the character's hit points can go below 0. The sheet decides that, but the panel has no
 * sheet, so this tests whether the engine accepts a `set` to -1.
 */
function countsBelowZero(context: FormContext): boolean {
  const { hp, ruleset } = context.status;
  return hp < 0 || (accepts(context, { type: "set", hp: -1 }) ?? ruleset === "buffer");
}

function total(gauge: Settable, context: FormContext): Partial<Field> {
  const { status, forecast } = context;
  const initial = status.condition === "dead" ? revival(status, forecast)[gauge] : undefined;
  return {
    label: gauge === "tempHp" ? t("field.tempHp") : gaugeName(gauge, status.ruleset),
    digits: false,
    initial: `${initial ?? ""}`,
    placeholder: `${status[gauge]}`,
    hint: gauge === "hp" ? t("field.setHint") : "",
    read: orElse(undefined, (text) => newTotal(text, gauge === "hp" && countsBelowZero(context))),
  };
}

function description(text: string): string {
  if (!text.trim()) throw new InputError(t("input.blankText"));
  return text.trim();
}

const byPower = (texts?: Record<string, string>) => texts?.source === "power";

function surgeSources({ status, houseRules }: FormContext): Partial<Field> {
  const comforts = houseRules.surgesNeedRations ? ["ration"] : ["ration", "beauty", "social"];
  return options("source", [...(status.downBy === "wounds" ? [] : comforts), "power"]);
}

/** The level of a spell. It starts at one that stamina can pay for, so that it opens on no error. */
function spellLevel({ status, houseRules }: FormContext): Partial<Field> {
  if (houseRules.highestPaidSpell === 0) return { initial: "0", hint: t("gist.noSpells") };
  return { initial: status.paidLevelsLeft === 0 ? "0" : "1", hint: levelsLeftText(status) };
}

/** What differs from a field's plain control, or false if the form leaves the field out. */
function tailored(path: string, context: FormContext): Partial<Field> | false {
  const { status, houseRules } = context;
  switch (path) {
    case "damage.bypassStamina":
      return !!status.maxStamina && {};
    case "heal.amount":
      return { read: (text, others) => parseCure(text, others?.dice ?? "") };
    case "heal.dice":
      return {
        placeholder: "",
        hint: t(houseRules.bodyPercent ? "field.diceHintSplit" : "field.diceHint"),
        digits: false,
        read: (text, others) => parseCureDice(text, others?.amount ?? "", others?.hitDice ?? ""),
      };
    case "heal.hitDice":
      return Boolean(houseRules.hpPerHitDie || houseRules.bodyPercent) && {};
    case "heal.paid":
    case "healSpell.paid":
      return (
        houseRules.paidCuresRestoreStamina === false && houseRules.highestPaidSpell !== 0 && {}
      );
    case "healSpell.amount":
      return { label: t("field.spellAmount") };
    case "exert.handledWell":
      return { ...options("handled", ["well", "poorly"]), read: (how) => how === "well" };
    case "exert.speedLost":
      return speedLost(context);
    case "rest.hours":
    case "bedRest.days":
      return { initial: "1" };
    case "cast.level":
      return spellLevel(context);
    case "set.hp":
    case "set.stamina":
    case "set.surges":
    case "set.marks":
    case "set.tempHp":
      return total(path.slice("set.".length) as Settable, context);
    case "surge.source":
      return surgeSources(context);
    case "surge.description":
      return {
        read: (text, texts) => (byPower(texts) ? text.trim() || undefined : description(text)),
      };
    case "surge.hp":
      return { label: t("field.powerHp"), placeholder: t("field.usualSurge"), shown: byPower };
    case "augment.roll":
      return options("roll", ["attack", "damage", "skill", "save"]);
    case "collapseSave.bonus":
      return { initial: `${context.saveBonus ?? 0}` };
    default:
      return {};
  }
}

let declared: Map<ActionKind, ActionField[]> | undefined;

function declaredBy(kind: ActionKind): ActionField[] {
  declared ??= new Map(catalog().actions.map(({ name, fields }) => [name, fields]));
  return declared.get(kind)?.filter(({ name }) => !NEVER_ASKED.includes(`${kind}.${name}`)) ?? [];
}

/** Whether an action needs a form. One with only optional switches is taken in a single click. */
export const needsForm = (kind: PanelKind): kind is FormKind =>
  declaredBy(kind).some(({ holds, required }) => required || holds !== "switch");

export function fieldsOf(kind: FormKind, context: FormContext): Field[] {
  return declaredBy(kind).flatMap((field) => {
    const used = field.rulesets.includes(context.status.ruleset);
    const changes = used && tailored(`${kind}.${field.name}`, context);
    return changes ? { ...plain(field, context.status.ruleset, changes.label), ...changes } : [];
  });
}
