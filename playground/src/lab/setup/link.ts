// Writes and reads a setup as the query of a link. The Lab also saves its work in this form.

import { catalog, type Ruleset } from "stamina-engine/slim";
import { InputError, parseMetamagic, parseWhole } from "stamina-ui/text";
import { MOST_MEMBERS, SAVE_BONUS, SPEED_LOST } from "../../party/model.js";
import { readName } from "../../party/names.js";
import { fieldLabel } from "../../party/words.js";
import { readSheetField, SHEET_FIELDS } from "../../sheet-fields.js";
import { EVEN_JOURNEY, fromEvenJourney, LINKED_DAY, writeLegs } from "./days.js";
import {
  APPROACH,
  ARMS,
  CASTING,
  DAY,
  type Field,
  type Fields,
  FOE,
  JOURNEY,
  oneOf,
  QUESTIONS,
  RISK,
  TACTICS,
  whole,
} from "./fields.js";
import { readFirstFormat } from "./link-v1.js";
import { given, missing, Parameters, reading, readSwitch } from "./parameters.js";
import {
  type Approach,
  type Hero,
  type Journey,
  MOST_DAYS,
  MOST_FIGHTS,
  MOST_KINDS,
  type Setup,
} from "./setup.js";

/** The link format. It is the last parameter, so a link that was cut short anywhere lacks it. */
const VERSION = "4";
/** The earlier formats that differ only in their fights and journey. */
const EARLIER = ["2", "3"];
/**
 * Separates the values of a record, and needs no escaping in a URL. Only a name may contain it, so
 * the name is a record's last value.
 */
const SEPARATOR = "_";

export interface OpenedLink {
  setup: Setup;
  /** Sentences that tell the user how a link of an earlier format was converted. */
  carried: string[];
}

const blankOr = <T>(label: string, read: (text: string) => T): Field<T | undefined> => ({
  label,
  read: (text) => (text ? read(text) : undefined),
});

const SCORES = {
  ...Object.fromEntries(
    SHEET_FIELDS.map((name) => [
      name,
      blankOr(fieldLabel(name), (text) => readSheetField(name, text)),
    ]),
  ),
  lowestHp: blankOr("Lowest hit points", (text) => parseWhole(text, { max: 0 })),
  healsFromZero: blankOr("Heals from zero", readSwitch),
  keepTotal: blankOr("Keeps its total", readSwitch),
} as Fields<Hero["scores"]>;

const HERO = {
  ...SCORES,
  ...ARMS,
  speedLost: whole("Speed lost", SPEED_LOST.min, SPEED_LOST.max),
  saveBonus: whole("Save bonus", SAVE_BONUS.min, SAVE_BONUS.max),
  name: { label: "Name", read: readName },
};

const namesOf = <T>(fields: Fields<T>) => Object.keys(fields) as (keyof T)[];

function writeRecord<T>(fields: Fields<T>, values: NoInfer<T>): string {
  return namesOf(fields)
    .map((name) => values[name] ?? "")
    .join(SEPARATOR);
}

function readRecord<T>(fields: Fields<T>, text: string): T {
  const [names, parts] = [namesOf(fields), text.split(SEPARATOR)];
  if (parts.length < names.length) throw new InputError("It has too few values.");
  parts.push(parts.splice(names.length - 1).join(SEPARATOR));
  const read = (name: keyof T, at: number) =>
    reading(fields[name].label, () => fields[name].read(parts[at] ?? ""));
  return Object.fromEntries(names.map((name, at) => [name, read(name, at)])) as T;
}

function readHero(text: string): Hero {
  const { name, speedLost, saveBonus, armorClass, attacks, initiative, cures, cure, ...scores } =
    readRecord<Omit<Hero, "scores" | "arms"> & Hero["scores"] & Hero["arms"]>(HERO, text);
  const arms = { armorClass, attacks, initiative, cures, cure };
  if (!scores.hitPoints || !scores.constitution)
    throw new InputError("It needs hit points and Constitution.");
  return { name, speedLost, saveBonus, scores: given(scores), arms };
}

/**
 * An FNV-1a hash of the parameters, to detect a link whose middle was lost or changed. It does not
 * depend on how the characters were escaped.
 */
function checksum(parameters: URLSearchParams): string {
  let hash = 0x811c9dc5;
  for (const letter of `${parameters}`) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}

export function writeLink(setup: Setup): string {
  const parameters = new URLSearchParams([
    ["question", setup.question],
    ["ruleset", setup.ruleset],
    ["risk", `${setup.risk}`],
    ...setup.party.map(({ scores, arms, ...rest }) => [
      "hero",
      writeRecord(HERO, { ...scores, ...arms, ...rest }),
    ]),
    ...setup.fights.flatMap((fight, at) => [
      ["fight", writeRecord(APPROACH, fight)],
      ...fight.foes.map((foe) => [`foe${at + 1}`, writeRecord(FOE, foe)]),
    ]),
    ["tactics", writeRecord(TACTICS, setup.tactics)],
    ["journey", writeRecord(JOURNEY, setup.journey)],
    ...setup.journey.days.map((day) => [
      "day",
      `${writeRecord(DAY, day)}${SEPARATOR}${writeLegs(day.legs)}`,
    ]),
    ...setup.journey.poorly.map((at) => ["poorly", `${at}`]),
    ["casting", writeRecord(CASTING, setup.casting)],
    ["metamagic", setup.metamagic.join(" ")],
    ...Object.entries(given(setup.houseRules)).map(([name, value]) => [name, `${value}`]),
  ]);
  return `${parameters}&check=${checksum(parameters)}&v=${VERSION}`;
}

/** Reads a whole link or throws, since half of one would show other odds than its sender saw. */
export function readLink(query: string): OpenedLink {
  if (/&(amp|#38);/i.test(query)) {
    throw new InputError(
      "Something on its way turned each “&” into “&amp;”. Change them back, or ask for it again.",
    );
  }
  const parameters = new URLSearchParams(query);
  const [version, check] = [parameters.get("v"), parameters.get("check")];
  if (!version) throw new InputError(`It was cut short: a whole link ends in “v=${VERSION}”.`);
  parameters.delete("v");
  if (version === "1") return readFirstFormat(new Parameters(`${parameters}`));
  if (version !== VERSION && !EARLIER.includes(version)) {
    const cause = /^\d+$/.test(version)
      ? "It is from a newer release"
      : "Something was added to its end";
    throw new InputError(`${cause}: this one reads links that end in “v=${VERSION}”.`);
  }
  parameters.delete("check");
  if (check !== checksum(parameters)) {
    throw new InputError("A part of its middle is missing or was changed. Ask for it again.");
  }
  const setup = readSetup(new Parameters(`${parameters}`), version);
  const isOlderJourney = setup.question === "journey" && version !== VERSION;
  return { setup, carried: isOlderJourney ? [OLDER_JOURNEY] : [] };
}

const OLDER_JOURNEY =
  "Its hours are hard going. Its saves and halts are now played as at the Table, so its odds may differ from those that its sender saw.";

/** Reads what the party goes through before a fight. Links of format 2 have no hit dice there. */
function readApproach(text: string, version: string): Approach {
  const { hitDice: _hitDice, ...older } = APPROACH;
  return version === "2"
    ? { ...readRecord<Omit<Approach, "hitDice">>(older, text), hitDice: "" }
    : readRecord(APPROACH, text);
}

function readSetup(from: Parameters, version: string): Setup {
  const record = <T>(name: string, fields: Fields<T>) =>
    from.required(name, (text) => readRecord(fields, text));
  const some = <T>(name: string, read: (text: string) => T, most: number) => {
    const all = from.all(name, read, most);
    return all.length > 0 ? all : missing(name);
  };
  const journey = (): Journey => ({
    ...record("journey", JOURNEY),
    days: some("day", (text) => readRecord(LINKED_DAY, text), MOST_DAYS),
    poorly: from.all("poorly", (text) => parseWhole(text, { min: 0 }), MOST_MEMBERS),
  });
  const rulesets = Object.fromEntries(catalog().rulesets.map(({ name }) => [name, name]));
  const setup: Setup = {
    question: from.required("question", oneOf("Question", QUESTIONS).read),
    ruleset: from.required("ruleset", oneOf("Ruleset", rulesets).read) as Ruleset,
    risk: from.required("risk", RISK.read),
    party: some("hero", readHero, MOST_MEMBERS),
    houseRules: from.houseRules(),
    fights: some("fight", (text) => readApproach(text, version), MOST_FIGHTS).map(
      (approach, at) => ({
        ...approach,
        foes: some(`foe${at + 1}`, (text) => readRecord(FOE, text), MOST_KINDS),
      }),
    ),
    tactics: record("tactics", TACTICS),
    journey: version === VERSION ? journey() : fromEvenJourney(record("journey", EVEN_JOURNEY)),
    casting: record("casting", CASTING),
    metamagic: from.required("metamagic", parseMetamagic),
  };
  from.finish();
  if (setup.casting.caster >= setup.party.length)
    throw new InputError("Its caster is not in its party.");
  return setup;
}
