// Puts the log's entries into words, in the user's language.

import type { HouseRules, Ruleset } from "stamina-engine/slim";
import {
  counted,
  describe,
  describeExtent,
  describePlace,
  extentOf,
  hardships,
  type Key,
  listOf,
  marchLength,
  presetOf,
  type Stage,
  stagesOf,
  t,
  titleOf,
} from "stamina-ui/text";
import type { Deed, Note, Part, PartyLogEntry, Progress, Step, Value } from "./model.js";

export interface EntryText {
  /** The character's name, or blank for an entry about the whole party. */
  who: string;
  title: string;
  lines: string[];
  /** The lines for each character, in an entry about the whole party. */
  parts: { who: string; lines: string[] }[];
}

/**
 * The text of the first key that has one, or else `otherwise`. A file may name a field that this
 * release has no text for.
 */
function firstText(keys: string[], otherwise: string): string {
  const texts = keys.map((key) => t(key as Key));
  return texts.find((text) => !text.startsWith("STAMINA.")) ?? otherwise;
}

export const fieldLabel = (field: string): string =>
  firstText(
    [`table.field.${field}`, `gauge.${field}`, `sheetField.${field}`, `houseRule.${field}.name`],
    field,
  );

export function valueText(field: string, value: Value): string {
  if (value === null) return t("table.note.blank");
  if (typeof value === "boolean") return t(`houseRules.${value ? "on" : "off"}`);
  if (field === "ruleset" || field === "condition") {
    return firstText([`${field}.${value}`], `${value}`);
  }
  return field === "hitDie" ? `d${value}` : `${value}`;
}

export function noteText(note: Note): string {
  if (note.type === "refused") return firstText([`refusal.${note.code}`], note.code);
  if (note.type !== "changed") return t(`table.note.${note.type}`);
  const [before, after] = [valueText(note.field, note.before), valueText(note.field, note.after)];
  return t("line.changed", { gauge: fieldLabel(note.field), before, after });
}

/** The name of the preset that has these house rules, or the label for custom rules. */
export function rulesName(rules: HouseRules): string {
  const preset = presetOf(rules);
  return t(preset ? `preset.${preset}.name` : "houseRules.custom");
}

const stepLines = ({ action, events, hideFaces }: Step, ruleset?: Ruleset): string[] =>
  describe(action, events, { ruleset, hideFaces }).lines;

/**
 * The ruleset that a character had before an entry. An edit may have renamed the character, so the
 * entry's first snapshot is used if no name matches.
 */
function rulesetOf({ who }: Part, { before }: PartyLogEntry): Ruleset | undefined {
  const own = before.find(({ member }) => member?.name === who) ?? before[0];
  return own?.member?.character.sheet.ruleset;
}

/**
 * Renames `hp` and `maxHp` in a note to `body` and `maxBody`. Logs of format 2 used the engine's
 * names for the body.
 */
function withBodyNamed(note: Note): Note {
  if (note.type !== "changed" || (note.field !== "hp" && note.field !== "maxHp")) return note;
  return { ...note, field: note.field === "hp" ? "body" : "maxBody" };
}

type Journey = Extract<Deed, Progress>;

const stagesIn = (deed: Journey): Stage[] =>
  deed.type === "travel" ? stagesOf(deed.legs) : hardships(deed.count);

/** Where a journey is once it has begun a number of its stages. */
const placeAfter = (deed: Journey, begun: number): string =>
  describePlace(extentOf(stagesIn(deed).slice(0, begun)));

/** Says who fell on a journey and where, or nothing if nobody did. */
function fallLines(deed: Journey): string[] {
  const { fallen, begun } = deed;
  const values = { names: listOf(fallen), place: placeAfter(deed, begun) };
  return fallen.length > 0 ? [counted("table.deed.fell", fallen.length, values)] : [];
}

/** Says who had no ration in a camp, or nothing if nobody went hungry. */
function hungerLines(parts: Part[]): string[] {
  const hungry = parts.filter(({ notes }) => notes.some(({ type }) => type === "hungry"));
  const names = listOf(hungry.map(({ who }) => who));
  return hungry.length > 0 ? [counted("table.deed.hungry", hungry.length, { names })] : [];
}

function journeyHeading(deed: Journey): [title: string, lines: string[]] {
  const stages = stagesIn(deed);
  const done = describeExtent(extentOf(stages.slice(0, deed.begun)));
  const planned = describeExtent(extentOf(stages));
  const short = done === planned ? [] : [t("table.deed.planned", { length: planned })];
  return [t(`table.deed.${deed.type}`, { length: done }), [...fallLines(deed), ...short]];
}

function partLines(part: Part, entry: PartyLogEntry): string[] {
  const [{ steps }, { deed }, ruleset] = [part, entry, rulesetOf(part, entry)];
  const { type } = deed;
  const notes = ruleset === "buffer" ? part.notes.map(withBodyNamed) : part.notes;
  const linesOf = (step: Step) => stepLines(step, ruleset);
  // A maximum can be noted twice, as a field of the sheet and as a gauge, so repeats are dropped.
  const said = [...new Set(notes.map(noteText))];
  if (type === "hit" || type === "camp") return [...said, ...steps.flatMap(linesOf)];
  if (type === "halt") return [...steps.map(withoutDescription).flatMap(linesOf), ...said];
  if (type === "march" || "begun" in deed) {
    const workings = steps.map((step) => {
      const working = linesOf(withoutChanges(step)).join(" ");
      if (!("begun" in deed) || step.stage === undefined)
        return t("table.deed.lastStep", { working });
      return t("table.deed.stepAt", { place: placeAfter(deed, step.stage + 1), working });
    });
    const lines = [...workings, ...said];
    return lines.length > 0 ? lines : [t("table.note.untired")];
  }
  const eventful = notes.length > 0 ? steps.filter(({ events }) => events.length > 0) : steps;
  const poorly = (step: Step) => step.action.type === "exert" && !step.action.handledWell;
  const how = type === "hardship" && steps.some(poorly) ? [t("table.note.poorly")] : [];
  return [...how, ...eventful.flatMap(linesOf), ...said];
}

/** A step without its surge's description, which a halt's heading shows once for everyone. */
const withoutDescription = ({ action, ...step }: Step): Step => ({
  ...step,
  action: action.type === "surge" ? { ...action, description: null } : action,
});

/** A step without its events for changed values, since a march's notes give the overall changes. */
function withoutChanges({ events, ...step }: Step): Step {
  const causes = events.filter(({ type }) => type !== "changed" && type !== "conditionChanged");
  return { ...step, events: causes };
}

function heading({ deed, parts }: PartyLogEntry): [title: string, lines?: string[]] {
  switch (deed.type) {
    case "action": {
      const step = parts[0]?.steps[0];
      return [step ? titleOf(step.action, step.events) : ""];
    }
    case "text":
      return [deed.title, deed.lines];
    case "rules":
      return [t("table.deed.rules"), deed.notes.map(noteText)];
    case "travel":
    case "hardships":
      return journeyHeading(deed);
    case "march": {
      const { legs, planned, unit } = deed;
      const short = t("table.deed.cutShort", { length: marchLength(planned, unit) });
      return [
        t("table.deed.march", { length: marchLength(legs, unit) }),
        legs < planned ? [short] : [],
      ];
    }
    case "ruleset":
      return [t("table.deed.ruleset", { ruleset: t(`ruleset.${deed.ruleset}`) })];
    case "hit":
    case "heal":
      return [
        t(`table.deed.${deed.type}`, { amount: deed.amount }),
        deed.roll ? stepLines(deed.roll) : [],
      ];
    case "halt": {
      const actions = parts.flatMap(({ steps }) => steps.map(({ action }) => action));
      const text = actions.find((action) => action.type === "surge")?.description;
      return [t("table.deed.halt"), text ? [t("note.quote", { text })] : []];
    }
    case "camp":
      return [t(deed.poorly ? "action.badCamp" : "table.deed.camp"), hungerLines(parts)];
    case "import":
      return [t("table.deed.import", { file: deed.file })];
    default:
      return [t(`table.deed.${deed.type}`)];
  }
}

const PERSONAL: Deed["type"][] = ["action", "join", "leave", "edit", "hit", "heal"];

/** Whether an entry is told as one character's, and not as the party's. */
const isPersonal = ({ deed, parts }: PartyLogEntry): boolean =>
  PERSONAL.includes(deed.type) && parts.length === 1;

function tellAfresh(entry: PartyLogEntry): EntryText {
  const { deed } = entry;
  const [title, lines = []] = heading(entry);
  const parts = entry.parts.map((part) => ({ who: part.who, lines: partLines(part, entry) }));
  const [first] = parts;
  if (first && isPersonal(entry))
    return { who: first.who, title, lines: [...lines, ...first.lines], parts: [] };
  return { who: deed.type === "text" ? deed.who : "", title, lines, parts };
}

const told = new WeakMap<PartyLogEntry, EntryText>();

export function tell(entry: PartyLogEntry): EntryText {
  const text = told.get(entry) ?? tellAfresh(entry);
  told.set(entry, text);
  return text;
}

/** An entry's short name, such as "Ilse: Damage". */
export function entryName(entry: PartyLogEntry): string {
  const { who, title } = tell(entry);
  return who ? t("table.deed.whose", { who, what: title }) : title;
}

/** Splits log lines into what happened, as one paragraph, and the "before → after" changes. */
export function splitLines(lines: string[]): { causes: string; changes: string[] } {
  const moves = (line: string) => / → [^”]*$/.test(line);
  return {
    causes: lines.filter((line) => !moves(line)).join(" "),
    changes: lines.filter(moves),
  };
}

/** Each character's new condition, if an entry changed it. */
const turnsIn = ({ parts }: PartyLogEntry): [who: string, condition: Value][] =>
  parts.flatMap(({ who, steps, notes }) => {
    const event = steps
      .flatMap(({ events }) => events)
      .findLast(({ type }) => type === "conditionChanged");
    const note = notes.find((each) => each.type === "changed" && each.field === "condition");
    const change = note ?? event;
    return change && "after" in change ? [[who, change.after]] : [];
  });

/**
 * An entry in one line: one character's changes or, for a group, who fell, who went hungry or whose
 * condition changed. `earlier` are the entries of the same run, which the line covers too.
 */
export function entrySummary(entry: PartyLogEntry, earlier: PartyLogEntry[] = []): string {
  const { lines, parts } = tell(entry);
  const { causes, changes } = splitLines(lines);
  if (parts.length === 0) return changes.join(" · ") || causes;
  const [mishap] = "begun" in entry.deed ? fallLines(entry.deed) : hungerLines(entry.parts);
  if (mishap) return mishap;
  const turns = [...new Map([...earlier, entry].flatMap(turnsIn))].map(([who, condition]) =>
    t("table.deed.whose", { who, what: valueText("condition", condition) }),
  );
  return turns.join(" · ") || t("table.deed.steady");
}
