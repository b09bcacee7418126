// Runs on the one client that writes an actor, and takes that actor's requests one at a time.

import { diceFor, type Event, status } from "stamina-engine/slim";
import { setStatus, showIcon, showSystemStatuses, showsIconOf } from "../actor/icons.js";
import { isDown, storedHp } from "../actor/joining.js";
import { type Entry, type Ledger, ledgerChanges, readFlags, type Step } from "../actor/ledger.js";
import { examine, type Standing, standingOf } from "../actor/standing.js";
import { announce } from "../chat/cards.js";
import { update } from "../foundry/changes.js";
import { ID } from "../foundry/id.js";
import { attempt, t } from "../foundry/text.js";
import { system } from "../systems/active.js";
import { rollDice } from "./dice.js";
import { playEntry, playStep, type State, without } from "./history.js";
import { Queues } from "./queue.js";
import { Refusal } from "./refusal.js";
import type { Request, Result } from "./request.js";
import { moveResources } from "./resources.js";

/** In the options of the module's own updates. */
export interface WriteOptions {
  /** The hit points that the actor shows afterwards. */
  shown?: number;
  /** Damage, as a negative, or healing, whichever pool it went to. */
  moved?: number;
}

const writing = new Queues();

export function execute(actor: Actor, request: Request, user: User): Promise<Result> {
  return writing.run(actor.uuid, async () => {
    if (!actor.testUserPermission(user, "OWNER")) throw new Refusal("not-allowed");
    const standing = standingOf(actor);
    if (!standing) throw new Refusal("left-alone");
    if (standing.flags.done.includes(request.id)) {
      const entry = standing.ledger.log.find(({ id }) => id === request.id);
      return { status: standing.status, events: entry ? eventsOf(entry) : [] };
    }
    try {
      return await (request.kind === "act"
        ? act(actor, standing, request, user)
        : undo(actor, standing, request));
    } catch (error) {
      throw Refusal.from(error);
    }
  });
}

const eventsOf = (entry: Entry): Event[] =>
  playEntry(entry).workings.flatMap((working) => working.events);

async function act(
  actor: Actor,
  standing: Standing,
  request: Request & { kind: "act" },
  user: User,
): Promise<Result> {
  const { ledger, creature } = standing;
  let state: State = { character: ledger.character, temp: creature.temp };
  const steps: Step[] = [];
  const shownRolls: Roll[] = [];
  const events: Event[] = [];
  for (const { action, rolls, skipTemp } of request.steps) {
    const step: Step = { action, ...(rolls && { rolls }), ...(skipTemp && { skipTemp: true }) };
    const dice = diceFor(state.character, action);
    if (dice.length > 0 && !rolls) {
      const { roll, faces } = await rollDice(dice);
      shownRolls.push(roll);
      step.rolls = faces;
    }
    const played = playStep(state, step);
    state = played.state;
    events.push(...played.working.events);
    steps.push(step);
  }
  const now = status(state.character);
  if (standing.status.condition === "dead" && now.condition !== "dead" && !user.isGM) {
    throw new Refusal("only-gm-revives");
  }

  const eats = steps.some(({ action }) => action.type === "surge" && action.source === "ration");
  const ration = eats ? system.ration?.(actor) : undefined;
  const note = ration ? t("card.ate", { item: ration.name }) : request.note;
  const used = [...(request.used ?? []), ...(ration ? [ration.change] : [])];
  const riders = system.statuses.riders?.filter((id) => actor.statuses.has(id)) ?? [];
  const entry: Entry = {
    id: request.id,
    before: ledger.character,
    temp: creature.temp,
    drift: ledger.drift,
    steps,
    ...(note && { note }),
    ...(used.length > 0 && { used }),
    ...(riders.length > 0 && { riders }),
  };
  const next = { ...ledger, character: state.character, drift: 0, log: [...ledger.log, entry] };
  await store(actor, standing, next, { id: request.id, temp: state.temp, events });

  if (ration) await attempt(() => moveResources(actor, [ration.change], 1));
  for (const { action } of steps) {
    const hit = action.type === "damage" && action.amount > 0 && !request.quiet;
    if (hit) attempt(() => system.afterHit?.(actor, action.amount));
  }
  attempt(() => announce(actor, { entry, rolls: shownRolls, group: request.group }));
  return { status: now, events };
}

async function undo(
  actor: Actor,
  standing: Standing,
  request: Request & { kind: "undo" },
): Promise<Result> {
  const { log } = standing.ledger;
  const entry = request.entry ? log.find(({ id }) => id === request.entry) : log.at(-1);
  if (!entry) throw new Refusal("nothing-to-undo");
  let replayed: ReturnType<typeof without>;
  try {
    replayed = without(standing.ledger, entry, standing.creature.temp);
  } catch (error) {
    const reason = Refusal.from(error).message;
    throw new Refusal("cannot-undo", t("refusal.cannot-undo", { reason }));
  }
  await store(actor, standing, replayed.ledger, { id: request.id, temp: replayed.temp });

  const now = status(replayed.ledger.character);
  await attempt(async () => {
    await moveResources(actor, entry.used ?? [], -1);
    if (!isDown(standing.status) || isDown(now)) return;
    for (const id of system.statuses.riders ?? []) {
      if (!entry.riders?.includes(id)) await setStatus(actor, id, false);
    }
  });
  attempt(() => announce(actor, { entry, undone: true, group: request.group }));
  return { status: now, events: [] };
}

/** Writes the ledger and the system's hit points in one update, then the icons. */
async function store(
  actor: Actor,
  standing: Standing,
  ledger: Ledger,
  { id, temp, events = [] }: { id?: string; temp: number; events?: Event[] },
  before = standing.status,
): Promise<void> {
  const now = status(ledger.character);
  const hp = storedHp(now, ledger.character.sheet);
  const { changes, options } = system.write(actor, { hp, temp, status: now, events });
  const ours: WriteOptions = { shown: now.hp, moved: movedBy(events) };
  await update(
    actor,
    { ...changes, ...ledgerChanges(standing.flags, { ...ledger, storedHp: hp }, id) },
    { ...options, [ID]: ours },
  );
  // Another module can veto an update, and then nothing is thrown.
  if (id && !readFlags(actor).done.includes(id)) throw new Refusal("not-saved");
  await attempt(async () => {
    await showIcon(actor, now);
    await showSystemStatuses(actor, before, now);
  });
}

function movedBy(events: Event[]): number {
  let moved = 0;
  for (const event of events) {
    if (event.type === "damaged") moved -= event.amount;
    if (event.type === "healed") moved += Math.max(event.hpRestored, event.staminaRestored);
  }
  return moved;
}

/** Brings the stored hit points and the icons in line with the sheet. Usually there is nothing to do. */
export function tidy(actor: Actor): Promise<void> {
  return writing.run(actor.uuid, async () => {
    const standing = examine(actor);
    if (standing && "problem" in standing) return;
    if (standing?.saved && standing.status.ruleset === "buffer") {
      const { ledger, creature, status: now } = standing;
      const before = status(standing.saved.character);
      const moved = storedHp(now, ledger.character.sheet) !== creature.hp;
      if (moved || before.condition !== now.condition) {
        return store(actor, standing, ledger, { temp: creature.temp }, before);
      }
    }
    if (!showsIconOf(actor, standing?.status)) await showIcon(actor, standing?.status);
  });
}
