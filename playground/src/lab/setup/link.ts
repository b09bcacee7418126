// Writes and reads a setup as the query of a link. The Lab also saves its work in this form.

import { catalog, type Ruleset } from "stamina-engine/slim";
import { InputError, parseMetamagic, parseWhole } from "stamina-ui/text";
import { MOST_KINDS } from "../../party/fight.js";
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
  type Fields,
  FOE,
  JOURNEY,
  oneOf,
  QUESTIONS,
  RISK,
  SPENT_LOSES,
  TACTICS,
  whole,
} from "./fields.js";
import { readPowers, writePowers } from "./link-powers.js";
import { blankOr, readRecord, SEPARATOR, writeRecord } from "./link-records.js";
import { readFirstFormat } from "./link-v1.js";
import { given, missing, Parameters, readSwitch } from "./parameters.js";
import {
  type Approach,
  type Hero,
  type Journey,
  MOST_DAYS,
  MOST_FIGHTS,
  type Setup,
} from "./setup.js";

/** The link format. It is the last parameter, so a link that was cut short anywhere lacks it. */
const VERSION = "4";
/** The earlier formats that differ only in their fights and journey. */
const EARLIER = ["2", "3"];

export interface OpenedLink {
  setup: Setup;
  /** Sentences that tell the user how a link of an earlier format was converted. */
  carried: string[];
}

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

/** The numbers of a sheet that only an imported character has. Each is a parameter of its own. */
const rareScores = () =>
  catalog().sheet.filter(({ name }) => !Object.hasOwn(SCORES, name)) as ({
    name: keyof Hero["scores"];
  } & Record<"min" | "max", number>)[];

function writeHero({ scores, arms, powers, guessed, ...rest }: Hero, at: number): string[][] {
  const who = `hero${at + 1}`;
  return [
    ["hero", writeRecord(HERO, { ...scores, ...arms, ...rest })],
    ...rareScores().flatMap(({ name }) =>
      scores[name] ? [[`${who}.${name}`, `${scores[name]}`]] : [],
    ),
    ...(guessed ? [[`${who}.guessed`, "true"]] : []),
    ...writePowers(who, powers),
  ];
}

/** Adds to a hero what a link holds outside its record. */
function withExtras(hero: Hero, who: string, from: Parameters): Hero {
  const rare = rareScores().map((range) => [
    range.name,
    from.optional(`${who}.${range.name}`, (text) => parseWhole(text, range)),
  ]);
  return {
    ...hero,
    scores: { ...hero.scores, ...given(Object.fromEntries(rare)) },
    ...(from.optional(`${who}.guessed`, readSwitch) && { guessed: true }),
    ...readPowers(who, from),
  };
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
    ...setup.party.flatMap(writeHero),
    ...setup.fights.flatMap((fight, at) => [
      ["fight", writeRecord(APPROACH, fight)],
      ...fight.foes.flatMap((foe, place) => [
        [`foe${at + 1}`, writeRecord(FOE, foe)],
        ...writePowers(`foe${at + 1}.${place + 1}`, foe.powers),
      ]),
    ]),
    ["tactics", writeRecord(TACTICS, setup.tactics)],
    ...(setup.spentLoses ? [["spentLoses", setup.spentLoses]] : []),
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

/** Undoes the percent-encoding that some chat and mail programs give a query, or only its "&". */
function unescaped(query: string): string {
  const once = query.includes("=")
    ? query
    : (new URLSearchParams(`all=${query.replaceAll("+", "%2B")}`).get("all") ?? "");
  return once.replace(/%26(?=[\w.]+=)/g, "&");
}

/** Reads a whole link or throws, since half of one would show other odds than its sender saw. */
export function readLink(query: string): OpenedLink {
  if (/&(amp|#38);/i.test(query)) {
    throw new InputError(
      "Something on its way turned each “&” into “&amp;”. Change them back, or ask for it again.",
    );
  }
  const parameters = new URLSearchParams(unescaped(query));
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
    party: some("hero", readHero, MOST_MEMBERS).map((hero, at) =>
      withExtras(hero, `hero${at + 1}`, from),
    ),
    houseRules: from.houseRules(),
    fights: some("fight", (text) => readApproach(text, version), MOST_FIGHTS).map(
      (approach, at) => ({
        ...approach,
        foes: some(`foe${at + 1}`, (text) => readRecord(FOE, text), MOST_KINDS).map(
          (foe, place) => ({ ...foe, ...readPowers(`foe${at + 1}.${place + 1}`, from) }),
        ),
      }),
    ),
    tactics: record("tactics", TACTICS),
    ...given({ spentLoses: from.optional("spentLoses", SPENT_LOSES.read) }),
    journey: version === VERSION ? journey() : fromEvenJourney(record("journey", EVEN_JOURNEY)),
    casting: record("casting", CASTING),
    metamagic: from.required("metamagic", parseMetamagic),
  };
  from.finish();
  if (setup.casting.caster >= setup.party.length)
    throw new InputError("Its caster is not in its party.");
  return setup;
}
