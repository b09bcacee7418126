// Reads the flags of format 1, which kept a ledger for each ruleset: a character, and its latest
// actions with the character that each began from.

import {
  type Action,
  type Character,
  createCharacter,
  type Sheet,
  type Status,
  status,
  updateSheet,
} from "stamina-engine/slim";
import { clamp } from "../../foundry/changes.js";
import { asId, idFrom } from "../../foundry/id.js";
import { areChanges, isCharacter, listOf } from "../encoding.js";
import {
  beginLog,
  type Log,
  type LogEntry,
  type LogState,
  type RecordedAction,
  type ResourceChange,
} from "../entry.js";
import { check } from "../flags.js";
import type { History } from "../history.js";
import { shareOf, type Values, withValues } from "../hit-points.js";
import { sameSheet, underSheet } from "../maximum.js";
import { extend, replay } from "../replay.js";
import { has } from "../traits.js";

/** Where format 1 took a drain off the maximum. Only dnd5e had them. */
const DRAINED = "system.attributes.hp.tempmax";

interface Ledger1 {
  form: string;
  character: Character;
  /** The hit points last given to the system, which under `buffer` stood for stamina. */
  storedHp: number;
  log: Entry1[];
}

interface Entry1 {
  id: string;
  before: Character;
  temp: number;
  negative?: { hp: number };
  steps: Step1[];
  note?: string;
  used?: ResourceChange[];
  riders?: string[];
}

interface Step1 extends RecordedAction {
  skipTemp?: boolean;
  /**
   * The surge value or caster level that a power or a spell used in place of the character's own.
   */
  sheet?: { surgeValue?: number; casterLevel?: number };
}

/** The actor's sheet and hit points as the system has them now. */
interface Present {
  sheet: Sheet;
  /** The system's own hit points, which may be negative. */
  hp: number;
  temp: number;
}

const isEntry = ({ id, before, temp, steps, used }: Record<string, unknown>) =>
  typeof id === "string" &&
  isCharacter(before) &&
  Number.isInteger(temp) &&
  listOf(steps, ({ action }) => typeof action === "object" && action) &&
  areChanges(used);

function readLedgers(ledgers: unknown): Ledger1[] {
  check(
    listOf(ledgers, ({ form, character, storedHp, log }) => {
      return (
        typeof form === "string" &&
        isCharacter(character) &&
        Number.isInteger(storedHp) &&
        listOf(log, isEntry)
      );
    }),
  );
  return ledgers as Ledger1[];
}

/**
 * Makes a character as format 1 did for an actor that was new to `buffer`: the system's hit points
 * became its stamina.
 */
export function joinAsBefore({ sheet, hp, temp: tempHp }: Present, wounded?: Status) {
  const fresh = createCharacter(sheet);
  const { maxHp, maxStamina } = status(fresh);
  // Only stamina that is the system's maximum can stand for its hit points.
  if (!has(sheet).soaks || maxStamina !== sheet.hitPoints) return undefined;
  if (hp <= 0) return withValues(fresh, { stamina: 0, hp: 0, tempHp });
  return withValues(fresh, { stamina: hp, hp: clamp(wounded?.hp ?? maxHp, 1, maxHp), tempHp });
}

/**
 * Whether the system still holds the hit points that the ledger wrote, allowing for a system that
 * moves them with the maximum.
 */
function isCurrent({ character, storedHp }: Ledger1, { sheet, hp }: Present): boolean {
  const { hitPoints } = sheet;
  const moved = storedHp + hitPoints - character.sheet.hitPoints;
  const now = status(updateSheet(character, { ...character.sheet, hitPoints }));
  const state = now.maxStamina
    ? (now.stamina ?? 0)
    : shareOf({ value: now.hp, max: now.maxHp }, hitPoints);
  const expected = has(character.sheet).soaks
    ? [storedHp, moved, now.down ? 0 : Math.max(1, state)]
    : [storedHp];
  return expected.some((value) => clamp(value, 0, hitPoints) === Math.max(hp, 0));
}

function actionOf({ skipTemp, sheet, ...recorded }: Step1, { downBy }: Status): RecordedAction {
  const action = (): Action => {
    const { action } = recorded;
    if (action.type === "damage" && skipTemp)
      return { type: "lose", amount: Number(action.amount) };
    if (action.type === "cast") return { ...action, ...sheet };
    // A surge is a power's if it had its own value, or was taken while down from wounds, which only
    // a power allows today.
    if (action.type !== "surge" || !(sheet || downBy === "wounds")) return action;
    return { ...action, source: "power", hp: sheet?.surgeValue };
  };
  return { ...recorded, action: action() };
}

/**
 * The actions that bring a character to the wanted values, for changes that format 1 did not log.
 */
function drift({ character }: LogState, wanted: Values): RecordedAction[] {
  const now = status(character);
  const { hp, ...others } = wanted;
  const moved = (hp ?? now.hp) - now.hp;
  const differing = Object.entries(others).filter(
    ([name, value]) => value !== now[name as "stamina"],
  );
  const actions: RecordedAction[] = differing.map(([name, value]) => ({
    action: { type: "set", [name]: value },
  }));
  if (!moved) return actions;
  // A relative change stays right if an earlier action is undone.
  const relative = !has(character.sheet).soaks && now.hp >= 0;
  const change: Action =
    moved < 0 ? { type: "lose", amount: -moved } : { type: "heal", amount: moved };
  return [...actions, { action: relative ? change : { type: "set", hp } }];
}

/** Turns a ledger into a log whose undo reaches back just as far. */
function migrate(ledger: Ledger1, present: Present): Log {
  const { lowestHp, healsFromZero } = present.sheet;
  const widened = (old: Character) => updateSheet(old, { ...old.sheet, lowestHp, healsFromZero });
  const add = (history: History, entry: Omit<LogEntry, "seq">) =>
    extend(history, { ...entry, seq: history.played.length + 1, once: true });

  /**
   * Adds a silent entry, if one is needed, that brings the history to a character that format 1
   * stored.
   */
  const reach = (history: History, old: Character, tempHp: number, moved = 0) => {
    const character = widened(old);
    const { hp, stamina, surges, marks } = status(character);
    const steps = drift(underSheet(history.state, character.sheet, undefined), {
      stamina,
      surges,
      marks,
      tempHp,
      hp: hp + moved,
    });
    const sheet = sameSheet(character, history.state.character) ? undefined : character.sheet;
    const id = idFrom(`drift ${history.played.length}`);
    return steps.length > 0 || sheet ? add(history, { id, sheet, steps, silent: true }) : history;
  };

  const [first] = ledger.log;
  let history = replay(beginLog(widened(first?.before ?? ledger.character)));
  for (const { id, before, temp, negative, steps, note, used, riders } of ledger.log) {
    history = reach(history, before, temp, negative?.hp);
    const actions = steps.map((step) => actionOf(step, status(before)));
    const drained = actions.reduce((sum, { drain = 0 }) => sum + drain, 0);
    const left = clamp(before.sheet.hitPoints - present.sheet.hitPoints, 0, drained);
    const all = left ? [...(used ?? []), { path: DRAINED, by: -left }] : used;
    history = add(history, { id: asId(id), steps: actions, note, used: all, riders });
  }
  const { character } = ledger;
  // In format 1 a level moved stamina, or the system's own hit points, without a ledger entry.
  const { hitPoints } = present.sheet;
  const grown = updateSheet(character, { ...character.sheet, hitPoints });
  if (has(character.sheet).soaks)
    return reach(history, hitPoints > character.sheet.hitPoints ? grown : character, present.temp)
      .log;
  return reach(history, grown, present.temp, present.hp - status(grown).hp).log;
}

/**
 * The log that an actor's ledgers stand for, if one of them still counts. `switched` is whether the
 * world's rules have been chosen anew since format 1.
 */
export function logOfLedgers(
  stored: unknown[],
  { form, hp, temp }: Omit<Present, "sheet"> & { form: string },
  sheet: Partial<Sheet>,
  switched: boolean,
): Log | undefined {
  // Format 1 played by the ledger of the ruleset in use. After a switch only the latest can count.
  const ledger = readLedgers(stored).find(
    (one) => one.form === form && (switched || one.character.sheet.ruleset === sheet.ruleset),
  );
  if (!ledger) return undefined;
  const present = { sheet: { ...ledger.character.sheet, ...sheet }, hp, temp };
  if (isCurrent(ledger, present)) return migrate(ledger, present);
  if (switched) return undefined;
  if (!has(present.sheet).soaks) return migrate(ledger, present);
  // Format 1 kept a character's wounds when others changed its hit points. At full health they are
  // dropped.
  const healed = hp >= present.sheet.hitPoints;
  const joined = joinAsBefore(present, healed ? undefined : status(ledger.character));
  return joined && beginLog(joined);
}

/** The ledgers that remain once a log has replaced those of one shape. */
export const ledgersBeside = (ledgers: unknown[], form: string): unknown[] =>
  ledgers.filter((ledger) => (ledger as Ledger1).form !== form);
