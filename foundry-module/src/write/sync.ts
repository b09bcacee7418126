// Brings what the system stores in line with an actor's log: its numbers, its statuses and its items.
// Usually there is nothing to do, and any owner's client can do it.

import { parseSheet, type Sheet, status } from "stamina-engine/slim";
import { showConditionEffect } from "../actor/condition-effect.js";
import { findLog, logKey, logPath, migratedLog } from "../actor/find-log.js";
import { clearDeathNotes, deathNote } from "../actor/lapse.js";
import { applyItemChanges, movedValues, overlappedDrains } from "../actor/resources.js";
import { type ActorState, hasOurStatus, stateOf, stateOrProblem } from "../actor/state.js";
import {
  returnToCombat,
  setStatus,
  showIcon,
  showSystemStatus,
  systemStatus,
} from "../actor/statuses.js";
import { system } from "../adapter/adapter.js";
import { creatureOf, originOf, ownHp, storedHp } from "../adapter/creature.js";
import { wasSwitched } from "../adapter/settings.js";
import { idFrom, rawFlags } from "../foundry/id.js";
import { now } from "../foundry/moment.js";
import { writeOwn } from "../foundry/own-updates.js";
import { Queues } from "../foundry/queue.js";
import { attempt } from "../foundry/text.js";
import { readFlags, VERSION } from "../log/flags.js";
import { additionOf, isRaised, numberOf, shareOf } from "../log/hit-points.js";
import { changesMaximums, raisedBy, surplusOver, underSheet } from "../log/maximum.js";
import { nextEntry } from "../log/outside-writes.js";
import { extend, type History, type PlayedEntry, replay } from "../log/replay.js";
import { store } from "./draft.js";

const upkeep = new Queues();

interface Cause {
  /** Entries that have just landed. */
  arrived?: PlayedEntry[];
  /** Only an effect or an item changed, perhaps a status that somebody has just taken off by hand. */
  embedded?: boolean;
  /** The page has just loaded, and only what a stored log left undone is seen to. */
  loading?: boolean;
}

export function syncActor(
  actor: Actor,
  { arrived = [], embedded, loading }: Cause = {},
): Promise<void> {
  return upkeep.run(actor.uuid, async () => {
    const found = stateOrProblem(actor);
    if (!actor.isOwner || (found && "problem" in found)) return;
    // An actor may be deleted at any moment, as a borrowed shape is when it falls.
    const step = (work: () => Promise<void>) =>
      attempt(() =>
        work().catch((error) => (fromUuidSync(actor.uuid) ? Promise.reject(error) : undefined)),
      );
    if (!found) {
      await step(() => showConditionEffect(actor, undefined));
      await step(() => clearDeathNotes(actor));
      return step(() => leave(actor));
    }
    if (loading && !found.stored) return;
    await step(() => removeEndedStatuses(actor, arrived));
    await step(() => correctStoredValues(actor, arrived));
    // An actor that nobody has touched is never written to. An import may have kept only our statuses.
    if (!rawFlags(actor) && !actor.effects.some((effect) => Boolean(rawFlags(effect)))) return;
    await step(async () => {
      await showIcon(actor, stateOf(actor)?.status);
      const state = stateOf(actor);
      if (!state || (state.markedDead && !state.slain)) return;
      const bySheet = state.status.down && !status(state.history.state.character).down;
      await showSystemStatus(actor, state.status, { adds: !embedded || bySheet });
    });
    await step(async () => {
      const state = stateOf(actor);
      const note = state && deathNote(actor, state);
      if (note) await writeOwn(actor, note);
    });
    await step(() => showConditionEffect(actor, stateOf(actor)?.status.condition));
    await step(() => applyItemChanges(actor, stateOf(actor)?.history ?? found.history));
  });
}

/** Lifts the statuses whose cause these entries have ended, whoever put them there. */
async function removeEndedStatuses(actor: Actor, arrived: PlayedEntry[]): Promise<void> {
  for (const { entry, before, after, refersTo } of arrived) {
    const history = stateOf(actor)?.history;
    if (!history) return;
    const [was, now] = [status(before.character), status(history.state.character)];
    const ended = [systemStatus(was), entry.revives && system().statuses.dead];
    // The system lays the unconscious prone, and an undo stands them up again.
    const undone = history.played.find((other) => other.entry.id === refersTo)?.entry;
    if (undone && was.down && !status(after.character).down && !now.down) {
      ended.push(...(system().statuses.riders ?? []).filter((id) => !undone.riders?.includes(id)));
    }
    for (const id of ended) if (id && id !== systemStatus(now)) await setStatus(actor, id, false);
    const raised = undone || entry.revives || was.condition === "dead";
    if (raised && (was.down || entry.revives) && !now.down) await returnToCombat(actor);
  }
}

async function correctStoredValues(actor: Actor, arrived: PlayedEntry[]): Promise<void> {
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
  const { changes, options } = store(actor, state, history, raisedBy(sheet, raises));
  await writeOwn(actor, { ...drains, ...changes }, options);
}

const awaitsConversion = ({ history, sheet }: ActorState): boolean =>
  changesMaximums(history.state.character.sheet, parseSheet(sheet));

/** Logs a change of rules, so that a maximum that moves later does so under the new ones. */
function withPresentRules(state: ActorState): History {
  const { history, sheet, creature } = state;
  if (!awaitsConversion(state)) return history;
  const id = idFrom(`rules ${history.log.entries.at(-1)?.id} ${JSON.stringify(sheet)}`);
  const entry = { id, silent: true, once: true, passing: creature.passing };
  const held = raisedBy(sheet, surplusOver(history.state, sheet));
  return extend(history, nextEntry(history, held, entry));
}

const sizeOf = ({ hitPoints, staminaBonus }: Sheet): string => `${hitPoints} ${staminaBonus ?? 0}`;

function storedValuesDiffer(actor: Actor, state: ActorState): boolean {
  const { stored, history, creature, sheet, shown, status: now, flags } = state;
  const { character: logged } = history.state;
  const hp = storedHp(actor, creature);
  if (!stored) {
    // A raised number stays when its maximum moves, which takes a record of what it was.
    const moved = sizeOf(logged.sheet) !== sizeOf(sheet) && [logged.sheet, sheet].some(isRaised);
    const migrated = flags.ledgers.length > 0 && history.log.entries.length > 0;
    const switched = wasSwitched(creature.monster) || awaitsConversion(state);
    return moved || (migrated && switched && hp !== shown.value);
  }
  const known = new Set(stored.log.entries);
  const unstored = history.log.entries.filter((entry) => !known.has(entry));
  // A number that was made without the rules stays as it is until something happens.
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

/** Hands an actor back to the system with its share of health. Its log waits, in case the rules return. */
async function leave(actor: Actor): Promise<void> {
  const creature = rawFlags(actor) ? creatureOf(actor) : null;
  if (!creature) return;
  await showIcon(actor, undefined);
  // Nothing else would ever wake one whom the rules made collapse.
  const { unconscious } = system().statuses;
  if (unconscious && creature.hp > 0 && hasOurStatus(actor, unconscious))
    await setStatus(actor, unconscious, false);
  const flags = readFlags(rawFlags(actor));
  const found = findLog(actor, creature, flags);
  const max = creature.sheet.hitPoints;
  const path = logPath(logKey(actor, creature));
  if (found?.inherited || found?.stored.wrote.off) return;
  const old =
    !found && wasSwitched(creature.monster) && migratedLog(actor, creature, flags, creature.sheet);
  const history = found?.history ?? (old && replay(old));
  if (!history) return;

  const off = { [`${path}.wrote.off`]: now().at };
  const untouched = found?.stored.wrote.hp === storedHp(actor, creature) - originOf(max);
  if (found && !(untouched && found.stored.wrote.raised)) return void (await writeOwn(actor, off));

  const sheet = { ...history.state.character.sheet, ...creature.sheet };
  const { character } = underSheet(history.state, sheet, creature.passing);
  const hp = shareOf(numberOf(character), max);
  const unstored = { creature, flags, stored: undefined, markedDead: creature.dead };
  const stored = found ? {} : store(actor, unstored, history, sheet).changes;
  const outcome = { hp, max, temp: creature.temp, status: status(character), events: [] };
  const { changes, options = {} } = system().write(actor, outcome);
  const wrote = { [`${path}.wrote.hp`]: hp - originOf(max), [`${path}.wrote.raised`]: false };
  await writeOwn(
    actor,
    { ...stored, ...changes, ...wrote, ...off },
    { ...options, ...foundry.utils.expandObject(system().notAHit ?? {}) },
  );
}
