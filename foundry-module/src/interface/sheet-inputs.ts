// Handles what a user types into the inputs of an actor's sheets and dialogs.

import { InputError, parseEntry, parseWhole } from "stamina-ui/text";
import { type ActorState, stateOf } from "../actor/state.js";
import { system } from "../adapter/adapter.js";
import { storedValue, valueAt } from "../foundry/changes.js";
import { withSystemNumbers } from "../foundry/overlay.js";
import { writeOwn } from "../foundry/own-updates.js";
import { t, warn } from "../foundry/text.js";
import { noteTyped } from "../intercept/typed.js";
import { changeBy, typedHp } from "../write/actions.js";
import { performOrWarn } from "../write/perform.js";
import { mustSave, orTell } from "./failure.js";

const MOST_HIT_POINTS = 1_000_000;

/**
 * The path that an input edits. Tidy 5e's inputs have no `name`, and write their field themselves.
 */
const pathOf = (input: HTMLInputElement) => input.name || input.dataset.tidyField;

/** An event's target, if it is an input. `instanceof` would fail for one in a detached window. */
function inputOf({ target }: Event): HTMLInputElement | undefined {
  return (target as Element).localName === "input" ? (target as HTMLInputElement) : undefined;
}

/** Parses typed text. A signed number is a change, unless a leading "=" makes it a value. */
function readEntry(typed: string): { value: number; relative: boolean } {
  const text = typed.trim();
  const { value, signed } = parseEntry(text.replace(/^=/, ""));
  return { value, relative: signed && !text.startsWith("=") };
}

function noteIfCommitted(event: Event): void {
  const input = inputOf(event);
  const commits = event.type === "change" || (event as KeyboardEvent).key === "Enter";
  if (!input || !commits || !["text", "number"].includes(input.type)) return;
  try {
    const { value, relative } = readEntry(input.value);
    if (!relative) noteTyped(value);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

/**
 * Notes each plain number that is typed in a window, so that the update that follows is known to
 * come from a person. The listeners are on `root`, so they move with it when it is detached.
 */
export function noteTyping(root: HTMLElement): void {
  for (const type of ["change", "keydown"]) root.addEventListener(type, noteIfCommitted, true);
}

/**
 * Puts the total into a window's input for hit points. A window that edits stored data, such as
 * dnd5e's hit point dialog, would show the system's own until the actor's first write.
 */
export function showTotal(actor: Actor, root: HTMLElement): void {
  const { hp } = system().paths;
  const total = stateOf(actor)?.shown.value;
  if (total === undefined) return;
  const stored = String(storedValue(actor, hp));
  for (const input of root.querySelectorAll("input")) {
    if (pathOf(input) === hp && input.value === stored) input.value = String(total);
  }
}

const listening = new WeakSet<HTMLElement>();
/** What each input showed before it was edited. */
const shownIn = new WeakMap<HTMLInputElement, string>();

function remember(event: Event): void {
  const input = inputOf(event);
  if (input) shownIn.set(input, input.value);
}

/** Handles edits to an actor sheet's inputs for hit points and for a raised maximum. */
export function takeOverInputs(actor: Actor, root: HTMLElement): void {
  // A number input drops a plus sign, which would turn healing into a new value.
  for (const input of root.querySelectorAll<HTMLInputElement>("input[type=number]")) {
    if (pathOf(input) !== system().paths.hp) continue;
    input.type = "text";
    input.dataset.dtype = "Number";
  }
  if (listening.has(root)) return;
  listening.add(root);
  root.addEventListener("focusin", remember, true);
  // This listens in the capture phase, because the sheet would turn a signed number into a plain
  // one.
  root.addEventListener("change", (event) => onInputChange(actor, event), true);
}

function onInputChange(actor: Actor, event: Event): void {
  const input = inputOf(event);
  const path = input && pathOf(input);
  const { hp, max } = system().paths;
  const state = path && (path === hp || path === max) && stateOf(actor);
  if (!state || (path === max && !editsRaisedMaximum(actor, input, path))) return;
  event.stopPropagation();
  const text = input.value;
  // Enter also submits the form, so the input is reset, or the typed value would count twice.
  input.value = String(path === hp ? state.shown.value : valueAt(actor, path));
  orTell(async () => {
    if (path === hp) return setHitPoints(actor, state, text);
    await setMaximum(actor, state, path, text);
    // A sheet that reuses its inputs when it renders now shows the new maximum in this one.
    return shownIn.set(input, String(valueAt(actor, path)));
  });
}

/**
 * Applies typed hit points: a signed number as damage or healing, and a plain one as the new total,
 * up to the maximum.
 */
function setHitPoints(actor: Actor, { shown }: ActorState, text: string): Promise<unknown> {
  const { value, relative } = readEntry(text);
  const step = relative ? { action: changeBy(value) } : typedHp(Math.min(value, shown.max));
  return performOrWarn(actor, { steps: [step] });
}

const ownMaximum = (actor: Actor, path: string): number =>
  Number(withSystemNumbers(actor, () => valueAt(actor, path)));

/**
 * Whether an edit is to a maximum that the rules have raised. An input that showed the stored
 * maximum, or that has been cleared, is left to the system.
 */
function editsRaisedMaximum(actor: Actor, input: HTMLInputElement, path: string): boolean {
  const raised = Number(valueAt(actor, path));
  const showed = Number(shownIn.get(input) ?? input.defaultValue);
  const stored = showed === Number(storedValue(actor, path) ?? 0);
  return raised !== ownMaximum(actor, path) && !stored && input.value.trim() !== "";
}

/** Changes the system's own maximum by as much as it takes for the input to show what was typed. */
async function setMaximum(actor: Actor, { status }: ActorState, path: string, text: string) {
  const raised = Number(valueAt(actor, path));
  const { value, relative } = readEntry(text);
  const wanted = relative ? raised + value : parseWhole(String(value), { max: MOST_HIT_POINTS });
  if (wanted === raised) return;
  if (!status.maxStamina) throw new InputError(t("maximum.fixed", { max: status.maxHp }));
  const own = Number(storedValue(actor, path) ?? ownMaximum(actor, path)) + wanted - raised;
  if (own < 1) {
    throw new InputError(t("maximum.tooLow", { least: wanted - own + 1, hp: status.maxHp }));
  }
  // An ordinary update would lose this value if it happened to equal the raised maximum.
  await mustSave(writeOwn(actor, { [path]: own }));
  const now = Number(valueAt(actor, path));
  if (now !== wanted) warn(t("maximum.derived", { max: now }));
}
