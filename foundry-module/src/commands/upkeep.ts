// Brings what the system stores in line with an actor's log: its numbers, its statuses and its items.
// Usually there is nothing to do, and any owner's client can do it.

import { type Sheet, status } from "stamina-engine/slim";
import { rawFlags } from "../host/id.js";
import { Queues } from "../host/queue.js";
import { attempt } from "../host/text.js";
import { readFlags } from "../model/flags.js";
import { fold, type Played } from "../model/history.js";
import { underSheet } from "../model/maximum.js";
import { has, numberOf, shareOf } from "../model/number.js";
import { system } from "./adapter.js";
import { showAttached } from "./attached.js";
import { creatureOf, originOf, storedHp } from "./creature.js";
import { raisedBy, store } from "./draft.js";
import { writeOwn } from "./page.js";
import { movedValues, overlappedDrains, payDebts } from "./resources.js";
import { wasSwitched } from "./settings.js";
import { examine, hasOurStatus, type Standing, standingOf } from "./standing.js";
import { returnToCombat, setStatus, showIcon, showSystemStatus, systemStatus } from "./statuses.js";
import { findLog, logKey, logPath, migratedLog } from "./stored.js";

const upkeep = new Queues();

interface Cause {
  /** Entries that have just landed. */
  news?: Played[];
  /** Only an effect or an item changed, perhaps a status that somebody has just taken off by hand. */
  embedded?: boolean;
  /** The page has just loaded, and only what a stored log left undone is seen to. */
  loading?: boolean;
}

export function keepUp(actor: Actor, { news = [], embedded, loading }: Cause = {}): Promise<void> {
  return upkeep.run(actor.uuid, async () => {
    const found = examine(actor);
    if (!actor.isOwner || (found && "problem" in found)) return;
    // An actor may be deleted at any moment, as a borrowed shape is when it falls.
    const step = (work: () => Promise<void>) =>
      attempt(() =>
        work().catch((error) => (fromUuidSync(actor.uuid) ? Promise.reject(error) : undefined)),
      );
    if (!found) {
      await step(() => showAttached(actor, undefined));
      return step(() => leave(actor));
    }
    if (loading && !found.stored) return;
    await step(() => liftEnded(actor, news));
    await step(() => mendNumbers(actor, news));
    // An actor that nobody has touched is never written to.
    if (!rawFlags(actor)) return;
    await step(async () => {
      await showIcon(actor, standingOf(actor)?.status);
      const standing = standingOf(actor);
      if (!standing || (standing.markedDead && !standing.slain)) return;
      const bySheet = standing.status.down && !status(standing.history.state.character).down;
      await showSystemStatus(actor, standing.status, { adds: !embedded || bySheet });
    });
    await step(() => showAttached(actor, standingOf(actor)?.status.condition));
    await step(() => payDebts(actor, standingOf(actor)?.history ?? found.history));
  });
}

/** Lifts the statuses whose cause these entries have ended, whoever put them there. */
async function liftEnded(actor: Actor, news: Played[]): Promise<void> {
  for (const { entry, before, after, refersTo } of news) {
    const history = standingOf(actor)?.history;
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

async function mendNumbers(actor: Actor, news: Played[]): Promise<void> {
  const standing = standingOf(actor);
  if (!standing) return;
  const { history, sheet } = standing;
  const drains = movedValues(
    actor,
    news.flatMap(({ entry }) => overlappedDrains(history, entry)),
  );
  const raises = system().raises?.(actor, drains) ?? 0;
  if (!raises && !isAmiss(actor, standing)) return;
  const { changes, options } = store(actor, standing, history, raisedBy(sheet, raises));
  await writeOwn(actor, { ...drains, ...changes }, options);
}

const sizeOf = ({ hitPoints, staminaBonus }: Sheet): number => hitPoints + (staminaBonus ?? 0);

function isAmiss(
  actor: Actor,
  { stored, history, creature, sheet, shown, status: now, flags }: Standing,
): boolean {
  const hp = storedHp(actor, creature);
  if (!stored) {
    // Stamina follows its maximum, which takes a record of what was lost before.
    const moved = has(sheet).soaks && sizeOf(history.state.character.sheet) !== sizeOf(sheet);
    const converted =
      flags.ledgers.length > 0 && history.log.entries.length > 0 && wasSwitched(creature.monster);
    return moved || (converted && hp !== shown.value);
  }
  const unstored = history.log.entries.slice(stored.log.entries.length);
  // A number that was made without the rules stays as it is until something happens.
  if (unstored.some(({ start }) => start)) return false;
  const { wrote } = stored;
  const surges =
    creature.surges !== undefined && now.surges !== null && now.surges !== creature.surges;
  const recorded =
    wrote.hp === hp - originOf(sheet.hitPoints) && Boolean(wrote.raised) === has(sheet).soaks;
  return hp !== shown.value || now.tempHp !== creature.temp || surges || !recorded;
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
  const untouched = found && found.stored.wrote.hp === storedHp(actor, creature) - originOf(max);
  const old =
    !found && wasSwitched(creature.monster) && migratedLog(actor, creature, flags, creature.sheet);
  const history = found
    ? untouched && found.stored.wrote.raised && !found.inherited && found.history
    : old && fold(old);
  if (!history) return;

  const sheet = { ...history.state.character.sheet, ...creature.sheet };
  const { character } = underSheet(history.state, sheet, creature.passing);
  const hp = shareOf(numberOf(character), max);
  const stored = found
    ? {}
    : store(
        actor,
        { creature, flags, stored: undefined, markedDead: creature.dead },
        history,
        sheet,
      ).changes;
  const outcome = { hp, max, temp: creature.temp, status: status(character), events: [] };
  const { changes, options = {} } = system().write(actor, outcome);
  const wrote = { [`${path}.wrote.hp`]: hp - originOf(max), [`${path}.wrote.raised`]: false };
  await writeOwn(
    actor,
    { ...stored, ...changes, ...wrote },
    { ...options, ...foundry.utils.expandObject(system().notAHit ?? {}) },
  );
}
