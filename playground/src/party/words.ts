// The log's entries in the reader's language.

import type { HouseRules, Ruleset } from "stamina-engine/slim";
import { describe, type Key, marchLength, presetOf, t, titleOf } from "stamina-ui/text";
import type { Deed, Note, Part, PartyLogEntry, Step, Value } from "./model.js";

export interface EntryText {
  /** Blank when it concerns the party. */
  who: string;
  title: string;
  lines: string[];
  /** What came of it for each of several. */
  parts: { who: string; lines: string[] }[];
}

/** The first of these keys that has a text. A file may name a field that this release does not. */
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

/** The preset that these rules are, if they are one. */
export function rulesName(rules: HouseRules): string {
  const preset = presetOf(rules);
  return t(preset ? `preset.${preset}.name` : "houseRules.custom");
}

const stepLines = ({ action, events, hideFaces }: Step, ruleset?: Ruleset): string[] =>
  describe(action, events, { ruleset, hideFaces }).lines;

/** The ruleset that a character played an entry by. An edit may have changed its name. */
function rulesetOf({ who }: Part, { before }: PartyLogEntry): Ruleset | undefined {
  const own = before.find(({ member }) => member?.name === who) ?? before[0];
  return own?.member?.character.sheet.ruleset;
}

/** Logs of format 2 noted the body under the engine's names for it. */
function withBodyNamed(note: Note): Note {
  if (note.type !== "changed" || (note.field !== "hp" && note.field !== "maxHp")) return note;
  return { ...note, field: note.field === "hp" ? "body" : "maxBody" };
}

function partLines(part: Part, entry: PartyLogEntry): string[] {
  const [{ steps }, { type }, ruleset] = [part, entry.deed, rulesetOf(part, entry)];
  const notes = ruleset === "buffer" ? part.notes.map(withBodyNamed) : part.notes;
  const linesOf = (step: Step) => stepLines(step, ruleset);
  // A maximum can be both a field of the sheet and a gauge.
  const said = [...new Set(notes.map(noteText))];
  if (type === "hit") return [...said, ...steps.flatMap(linesOf)];
  if (type === "halt") return [...steps.map(withoutDescription).flatMap(linesOf), ...said];
  if (type === "march") {
    const last = steps.map((step) => linesOf(withoutChanges(step)).join(" "));
    return [...said, ...last.map((working) => t("table.deed.lastStep", { working }))];
  }
  const eventful = notes.length > 0 ? steps.filter(({ events }) => events.length > 0) : steps;
  const poorly = (step: Step) => step.action.type === "exert" && !step.action.handledWell;
  const how = type === "hardship" && steps.some(poorly) ? [t("table.note.poorly")] : [];
  return [...how, ...eventful.flatMap(linesOf), ...said];
}

/** A halt says what happens once, for everyone. */
const withoutDescription = ({ action, ...step }: Step): Step => ({
  ...step,
  action: action.type === "surge" ? { ...action, description: null } : action,
});

/** A step without its changes, which the march's own outcome includes. */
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
    case "march": {
      const { legs, planned, unit } = deed;
      const short = t("table.deed.cutShort", { length: marchLength(planned, unit) });
      return [
        t("table.deed.march", { length: marchLength(legs, unit) }),
        legs < planned ? [short] : [],
      ];
    }
    case "hit":
      return [t("table.deed.hit", { amount: deed.amount }), deed.roll ? stepLines(deed.roll) : []];
    case "halt": {
      const actions = parts.flatMap(({ steps }) => steps.map(({ action }) => action));
      const text = actions.find((action) => action.type === "surge")?.description;
      return [t("table.deed.halt"), text ? [t("note.quote", { text })] : []];
    }
    case "camp":
      return [t(deed.poorly ? "action.badCamp" : "table.deed.camp")];
    case "import":
      return [t("table.deed.import", { file: deed.file })];
    default:
      return [t(`table.deed.${deed.type}`)];
  }
}

const PERSONAL: Deed["type"][] = ["action", "join", "leave", "edit"];

function tellAfresh(entry: PartyLogEntry): EntryText {
  const { deed } = entry;
  const [title, lines = []] = heading(entry);
  const parts = entry.parts.map((part) => ({ who: part.who, lines: partLines(part, entry) }));
  if (PERSONAL.includes(deed.type)) return { who: "", lines, ...parts[0], title, parts: [] };
  return { who: deed.type === "text" ? deed.who : "", title, lines, parts };
}

const told = new WeakMap<PartyLogEntry, EntryText>();

export function tell(entry: PartyLogEntry): EntryText {
  const text = told.get(entry) ?? tellAfresh(entry);
  told.set(entry, text);
  return text;
}

/** Such as "Ilse: Damage". */
export function entryName(entry: PartyLogEntry): string {
  const { who, title } = tell(entry);
  return who ? t("table.deed.whose", { who, what: title }) : title;
}

/** Lines as two paragraphs: what happened, and the numbers that moved. */
export function splitLines(lines: string[]): { causes: string; changes: string[] } {
  const moves = (line: string) => / → [^”]*$/.test(line);
  return {
    causes: lines.filter((line) => !moves(line)).join(" "),
    changes: lines.filter(moves),
  };
}

/** What matters most in an entry: for several, whose condition changed. */
export function entrySummary(entry: PartyLogEntry): string {
  const { lines, parts } = tell(entry);
  const { causes, changes } = splitLines(lines);
  if (parts.length === 0) return changes.join(" · ") || causes;
  const turns = entry.parts.flatMap(({ who, steps, notes }) => {
    const event = steps
      .flatMap(({ events }) => events)
      .findLast(({ type }) => type === "conditionChanged");
    const note = notes.find((each) => each.type === "changed" && each.field === "condition");
    const change = note ?? event;
    if (!change || !("after" in change)) return [];
    return t("table.deed.whose", { who, what: valueText("condition", change.after) });
  });
  return turns.join(" · ") || t("table.deed.steady");
}
