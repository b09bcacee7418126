// Reads a dnd5e actor that Foundry has exported. The file holds source data and no derived values,
// so a number is accepted only if nothing else in the file could change it.

import { InputError, t } from "stamina-ui/text";
import { all, at } from "./json.js";
import { actorToday, systemOf } from "./older-actor.js";

/** The speed lost to heavy armour. The Foundry module counts the same amount. */
const HEAVY_ARMOUR_FEET = 5;
/**
 * The exhaustion level that halves maximum hit points under the 2014 rules. The file does not say
 * which rules its world uses.
 */
const HALVING_EXHAUSTION = 4;
const [FATAL_EXHAUSTION, FATAL_FAILURES] = [6, 3];
const HP = "system.attributes.hp";
const SIZE_DICE: Record<string, number> = { tiny: 4, sm: 6, med: 8, lg: 10, huge: 12, grg: 20 };

/** A number from the file, or the reason why the user must enter it. */
export type Reading = number | { doubt: string };

export type ActorField =
  | "hitPoints"
  | "hitDie"
  | "strength"
  | "constitution"
  | "wisdom"
  | "casterLevel"
  | "saveBonus"
  | "speedLost"
  | "hpNow";

export interface Actor {
  name: string;
  fields: Record<ActorField, Reading>;
  tempHp: number;
  /** How much of the maximum comes from a spell or a drain, and will not last. */
  passingHp: number;
  /**
   * Whether the actor is dead. Undefined for a monster that is not marked dead, since at 0 hit
   * points only its game master knows.
   */
  dead: boolean | undefined;
}

/** Thrown when the file does not settle a number. `reading` catches it. */
class Doubt extends Error {}

function doubt(message: string): never {
  throw new Doubt(message);
}

function reading(work: () => number): Reading {
  try {
    return work();
  } catch (error) {
    if (error instanceof Doubt) return { doubt: error.message };
    throw error;
  }
}

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);
const modifier = (score: number) => Math.floor((score - 10) / 2);

/**
 * Reads a whole number, which dnd5e may store as text. A blank value gives `blank` or, without
 * that, throws a `Doubt`.
 */
function number(value: unknown, blank?: number): number {
  const text = `${value ?? ""}`.replace(/\s/g, "");
  if (!text) return blank ?? doubt(t("table.actorFile.absent"));
  if (/^[+-]?\d{1,9}$/.test(text)) return Number(text);
  return doubt(t("table.actorFile.formula", { formula: `${value}`.slice(0, 40) }));
}

export const isActor = (json: unknown): boolean =>
  typeof at(json, "type") === "string" &&
  Array.isArray(at(json, "items")) &&
  all(systemOf(json)).length > 0;

class Sheet {
  readonly items: unknown[];
  readonly classes: unknown[];
  readonly monster: boolean;

  constructor(readonly json: unknown) {
    this.items = all(at(json, "items"));
    this.classes = this.items.filter((item) => at(item, "type") === "class");
    this.monster = at(json, "type") === "npc";
  }

  /** The value at `path`. Throws a `Doubt` if an active effect changes it. */
  stored(path: string): unknown {
    const carried = this.items
      .filter((item) => at(item, "system.equipped") !== false)
      .flatMap((item) => all(at(item, "effects")).filter((effect) => at(effect, "transfer")));
    const changer = [...all(at(this.json, "effects")), ...carried].find(
      (effect) =>
        !at(effect, "disabled") &&
        all(at(effect, "changes")).some((change) => at(change, "key") === path),
    );
    if (changer)
      doubt(t("table.actorFile.effect", { effect: `${at(changer, "name")}`.slice(0, 60) }));
    return at(this.json, path);
  }

  total(...paths: string[]): number {
    return sum(paths.map((path) => number(this.stored(path), 0)));
  }

  score(ability: string): number {
    return number(this.stored(`system.abilities.${ability}.value`));
  }

  levels(classes = this.classes): number {
    return sum(classes.map((item) => number(at(item, "system.levels"))));
  }

  dieOf(item: unknown): number {
    return number(`${at(item, "system.hd.denomination") ?? ""}`.replace(/^d/, ""));
  }

  hitDie(): number {
    if (this.monster) {
      const sides = /^\s*\d+d(\d+)/i.exec(`${at(this.json, `${HP}.formula`)}`)?.[1];
      return number(sides ?? SIZE_DICE[`${this.stored("system.traits.size")}`]);
    }
    if (this.classes.length === 0) doubt(t("table.actorFile.absent"));
    return Math.max(...this.classes.map((item) => this.dieOf(item)));
  }

  /** The hit points from a class's levels, each with the Constitution modifier. */
  gained(item: unknown): number {
    const advancement = all(at(item, "system.advancement")).find(
      (each) => at(each, "type") === "HitPoints",
    );
    const rolls = all(at(advancement, "value"));
    if (rolls.length === 0) return this.monster ? 0 : doubt(t("table.actorFile.absent"));
    const [die, bonus] = [this.dieOf(item), modifier(this.score("con"))];
    const value = (roll: unknown) =>
      roll === "max" ? die : roll === "avg" ? die / 2 + 1 : number(roll);
    return sum(rolls.map((roll) => Math.max(value(roll) + bonus, 1)));
  }

  hitPoints(): number {
    if (this.total("system.attributes.exhaustion") >= HALVING_EXHAUSTION) {
      doubt(t("table.actorFile.exhaustion"));
    }
    const [max, temporary] = [this.stored(`${HP}.max`), this.total(`${HP}.tempmax`)];
    const gained = () => sum(this.classes.map((item) => this.gained(item)));
    if (this.monster) return number(max) + gained() + temporary;
    if (max != null || this.classes.length === 0) return number(max) + temporary;
    const bonus = this.total(`${HP}.bonuses.level`) * this.levels();
    return gained() + bonus + this.total(`${HP}.bonuses.overall`) + temporary;
  }

  hpNow(): number {
    // If the Foundry module has tracked the actor, the value may be stamina and hit points
    // together.
    if (all(at(this.json, "flags.stamina-engine")).length > 0) doubt(t("table.actorFile.module"));
    return number(at(this.json, `${HP}.value`));
  }

  dead(): boolean | undefined {
    const marked = all(at(this.json, "effects")).some(
      (effect) => !at(effect, "disabled") && all(at(effect, "statuses")).includes("dead"),
    );
    const count = (path: string) => Number(at(this.json, `system.attributes.${path}`));
    const failed = count("hp.value") <= 0 && count("death.failure") >= FATAL_FAILURES;
    if (marked || failed || count("exhaustion") >= FATAL_EXHAUSTION) return true;
    return this.monster ? undefined : false;
  }

  casterLevel(): number {
    const casts = (item: unknown) =>
      (at(item, "system.spellcasting.progression") ?? "none") !== "none";
    const taught = this.items
      .filter((item) => at(item, "type") === "subclass" && casts(item))
      .map((item) => at(item, "system.classIdentifier"));
    const casters = this.classes.filter(
      (item) => casts(item) || taught.includes(at(item, "system.identifier")),
    );
    const own =
      this.stored("system.attributes.spell.level") ?? this.stored("system.details.spellLevel");
    const unstated = at(this.json, "system.attributes.spellcasting") && this.monster;
    return this.levels(casters) || number(own, unstated ? undefined : 0);
  }

  saveBonus(): number {
    const con = "system.abilities.con";
    const skill = this.stored("flags.dnd5e.diamondSoul") ? 1 : this.total(`${con}.proficient`);
    // dnd5e 6 moved both bonuses, so the old paths and the new ones are read.
    const bonus = this.total(
      ...[`${con}.bonuses.save`, "system.bonuses.abilities.save"],
      ...[`${con}.save.roll.bonus`, "system.rolls.ability.save.bonus"],
    );
    return modifier(this.score("con")) + bonus + (skill && skill * this.proficiency());
  }

  proficiency(): number {
    this.stored("system.attributes.prof");
    const challenge = this.monster ? this.stored("system.details.cr") : 0;
    if (typeof challenge !== "number") return doubt(t("table.actorFile.absent"));
    return Math.floor((Math.max(challenge, this.levels(), this.monster ? 1 : 0) + 7) / 4);
  }

  /**
   * The feet lost to heavy armour. Load is left out, since its effect depends on world settings.
   */
  speedLost(): number {
    const heavy = (item: unknown) =>
      at(item, "system.equipped") && at(item, "system.type.value") === "heavy";
    return this.items.some(heavy) ? HEAVY_ARMOUR_FEET : 0;
  }
}

export function actorFrom(exported: unknown): Actor {
  const json = actorToday(exported);
  const system = at(json, "_stats.systemId") ?? at(json, "flags.exportSource.system") ?? "dnd5e";
  if (system !== "dnd5e") {
    throw new InputError(t("table.actorFile.otherSystem", { system: `${system}`.slice(0, 40) }));
  }
  const type = `${at(json, "type")}`;
  if (type !== "character" && type !== "npc") {
    throw new InputError(t("table.actorFile.notCreature", { type: type.slice(0, 40) }));
  }
  const sheet = new Sheet(json);
  const extra = (name: string) => Math.trunc(Number(at(json, `${HP}.${name}`))) || 0;
  return {
    name: `${at(json, "name") ?? ""}`.trim(),
    tempHp: Math.max(extra("temp"), 0),
    passingHp: extra("tempmax"),
    dead: sheet.dead(),
    fields: {
      hitPoints: reading(() => sheet.hitPoints()),
      hitDie: reading(() => sheet.hitDie()),
      strength: reading(() => sheet.score("str")),
      constitution: reading(() => sheet.score("con")),
      wisdom: reading(() => sheet.score("wis")),
      casterLevel: reading(() => sheet.casterLevel()),
      saveBonus: reading(() => sheet.saveBonus()),
      speedLost: sheet.speedLost(),
      hpNow: reading(() => sheet.hpNow()),
    },
  };
}
