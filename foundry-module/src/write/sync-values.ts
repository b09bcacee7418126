// Writes an actor's hit points and other values again where they no longer agree with its log.

import { parseSheet, type Sheet } from "stamina-engine/slim";
import type { ActorState } from "../actor/derive-state.js";
import { unstoredEntries } from "../actor/find-log.js";
import { movedValues, overlappedDrains } from "../actor/resources.js";
import { stateOf } from "../actor/state.js";
import { system } from "../adapter/adapter.js";
import { originOf, ownHp, storedHp } from "../adapter/creature.js";
import { wasSwitched } from "../adapter/settings.js";
import { idFrom } from "../foundry/id.js";
import { writeOwn } from "../foundry/own-updates.js";
import { VERSION } from "../log/flags.js";
import { type History, nextEntry, type PlayedEntry } from "../log/history.js";
import { additionOf, isRaised, numberOf } from "../log/hit-points.js";
import { changesMaximums, raisedBy, surplusOver } from "../log/maximum.js";
import { extend } from "../log/replay.js";
import { changesToStore } from "./store.js";

/**
 * Stores the hit points, temporary hit points and surges that the log gives, if the actor's stored
 * ones differ, as they do after an overlap or a change of rules.
 */
export async function correctStoredValues(actor: Actor, arrived: PlayedEntry[]): Promise<void> {
  const state = stateOf(actor);
  if (!state) return;
  const { sheet } = state;
  const drains = movedValues(
    actor,
    arrived.flatMap(({ entry }) => overlappedDrains(state.history, entry)),
  );
  const raises = system().raises?.(actor, drains) ?? 0;
  if (!raises && !storedValuesDiffer(actor, state)) return;
  const history = withPresentRules(state);
  const { changes, options } = changesToStore(actor, state, history, raisedBy(sheet, raises));
  await writeOwn(actor, { ...drains, ...changes }, options);
}

const awaitsConversion = ({ history, sheet }: ActorState): boolean =>
  changesMaximums(history.state.character.sheet, parseSheet(sheet));

/**
 * The actor's history with an entry for any change of rules, so that a maximum that moves later
 * does so under the new ones.
 */
function withPresentRules(state: ActorState): History {
  const { history, sheet, creature } = state;
  if (!awaitsConversion(state)) return history;
  const id = idFrom(`rules ${history.log.entries.at(-1)?.id} ${JSON.stringify(sheet)}`);
  const entry = { id, silent: true, once: true, passing: creature.passing };
  const held = raisedBy(sheet, surplusOver(history.state, sheet));
  return extend(history, nextEntry(history, held, entry));
}

const sizeOf = ({ hitPoints, staminaBonus }: Sheet): string => `${hitPoints} ${staminaBonus ?? 0}`;

/** Whether the system's fields or the stored log need a write to agree with the actor's state. */
function storedValuesDiffer(actor: Actor, state: ActorState): boolean {
  const { stored, history, creature, sheet, shown, status: now, flags } = state;
  const { character: logged } = history.state;
  const hp = storedHp(actor, creature);
  if (!stored) {
    // Under a raised maximum the total stays when the maximum moves, and only a stored log can
    // remember it.
    const moved = sizeOf(logged.sheet) !== sizeOf(sheet) && [logged.sheet, sheet].some(isRaised);
    const migrated = flags.ledgers.length > 0 && history.log.entries.length > 0;
    const switched = wasSwitched(creature.monster) || awaitsConversion(state);
    return moved || (migrated && switched && hp !== shown.value);
  }
  const unstored = unstoredEntries(state);
  // Hit points that were written without the rules stay as they are until the actor's next action.
  if (unstored.some(({ start }) => start)) return false;
  if (awaitsConversion(state) || (stored.format !== VERSION && unstored.length > 0)) return true;
  const { wrote } = stored;
  // The system itself cuts what it stores above its maximum, and shows it again if that rises.
  const isCut = ownHp(creature) === shown.value && hp === numberOf(logged).value;
  const surges =
    creature.surges !== undefined && now.surges !== null && now.surges !== creature.surges;
  const recorded =
    wrote.hp === hp - originOf(sheet.hitPoints) &&
    !wrote.off &&
    (Boolean(wrote.raised) || additionOf(state) === 0);
  return (hp !== shown.value && !isCut) || now.tempHp !== creature.temp || surges || !recorded;
}
