// Runs on the one client that writes an actor, and takes that actor's requests one at a time.

import { type Event, type Status, status } from "stamina-engine/slim";
import { reviving, showIcon, showSystemStatuses } from "../actor/icons.js";
import { isDown, storedHp } from "../actor/joining.js";
import { type Entry, type Ledger, ledgerChanges, readFlags, type Step } from "../actor/ledger.js";
import { examine, negativeOf, requireStanding, type Standing } from "../actor/standing.js";
import { unrecorded } from "../actor/unrecorded.js";
import { announce } from "../chat/cards.js";
import { type Changes, update } from "../foundry/changes.js";
import { ID } from "../foundry/id.js";
import { attempt, t } from "../foundry/text.js";
import { system } from "../systems/active.js";
import type { Negative } from "../systems/adapter.js";
import { rollFor } from "./dice.js";
import { playEntry, without } from "./history.js";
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
  /** In an update that the writer did not make: the status that the actor's icons still show. */
  was?: Status;
}

export const writeOptions = (options: object) =>
  (options as Changes)[ID] as WriteOptions | undefined;

const writing = new Queues();

export function execute(actor: Actor, request: Request, user: User): Promise<Result> {
  return writing.run(actor.uuid, async () => {
    if (!actor.testUserPermission(user, "OWNER")) throw new Refusal("not-allowed");
    const standing = requireStanding(actor);
    if (standing.flags.done.includes(request.id)) {
      const entry = standing.ledger.log.find(({ id }) => id === request.id);
      return {
        id: request.id,
        status: standing.status,
        events: entry ? playEntry(entry).events : [],
      };
    }
    try {
      return await (request.kind === "act"
        ? act(actor, standing, request, user)
        : undo(actor, standing, request, user));
    } catch (error) {
      throw Refusal.from(error);
    }
  });
}

async function act(
  actor: Actor,
  earlier: Standing,
  request: Request & { kind: "act" },
  user: User,
): Promise<Result> {
  const { steps, rolls } = await rollFor(earlier.ledger.character, request.steps);
  // Dice can be entered by hand, and the sheet can change in that time.
  const standing = rolls.length > 0 ? requireStanding(actor) : earlier;
  const { ledger, creature } = standing;
  const meal = mealFor(actor, steps);
  const note = meal?.note ?? request.note;
  const used = [...(request.used ?? []), ...(meal?.changes ?? [])];
  const riders = system.statuses.riders?.filter((id) => actor.statuses.has(id)) ?? [];
  const negative = negativeOf(standing);
  const entry: Entry = {
    id: request.id,
    before: ledger.character,
    temp: creature.temp,
    ...(negative && { negative }),
    drift: ledger.drift,
    steps,
    ...(note && { note }),
    ...(used.length > 0 && { used }),
    ...(riders.length > 0 && { riders }),
  };
  const { state, events } = playEntry(entry);
  const now = status(state.character);
  if (revives(standing.status, now) && !user.isGM) throw new Refusal("only-gm-revives");

  const next = { ...ledger, character: state.character, drift: 0, log: [...ledger.log, entry] };
  await store(actor, standing, next, { ...state, id: request.id, events });
  if (meal) await attempt(() => moveResources(actor, meal.changes, 1));
  for (const { action } of steps) {
    const hit = action.type === "damage" && action.amount > 0 && !request.quiet;
    if (hit) attempt(() => system.afterHit?.(actor, action.amount));
  }
  attempt(() => announce(actor, { entry, rolls, group: request.group }));
  return { id: request.id, status: now, events };
}

const revives = (before: Status, now: Status): boolean =>
  before.condition === "dead" && now.condition !== "dead";

/** What a surge on food or water uses up. With an empty pack it is still allowed, as at a stream. */
function mealFor(actor: Actor, steps: Step[]) {
  const eats = steps.some(({ action }) => action.type === "surge" && action.source === "ration");
  if (!eats || !system.ration) return undefined;
  const ration = system.ration(actor);
  if (!ration) return { note: t("card.emptyPack"), changes: [] };
  return { note: t("card.ate", { item: ration.name }), changes: [ration.change] };
}

async function undo(
  actor: Actor,
  standing: Standing,
  request: Request & { kind: "undo" },
  user: User,
): Promise<Result> {
  const { log } = standing.ledger;
  const entry = request.entry ? log.find(({ id }) => id === request.entry) : log.at(-1);
  if (!entry) throw new Refusal("nothing-to-undo");
  let replayed: ReturnType<typeof without>;
  try {
    replayed = without(standing.ledger, entry, {
      temp: standing.creature.temp,
      negative: negativeOf(standing),
    });
  } catch (error) {
    const { code, message: reason } = Refusal.from(error);
    if (code === "wrong-rolls") throw new Refusal("cannot-undo", t("refusal.other-dice"));
    throw new Refusal("cannot-undo", t("refusal.cannot-undo", { reason }));
  }
  const now = status(replayed.ledger.character);
  if (revives(standing.status, now) && !user.isGM) throw new Refusal("only-gm-revives");
  await store(actor, standing, replayed.ledger, { ...replayed, id: request.id });

  await attempt(async () => {
    await moveResources(actor, entry.used ?? [], -1);
    if (!isDown(standing.status) || isDown(now)) return;
    for (const id of system.statuses.riders ?? []) {
      if (!entry.riders?.includes(id)) await actor.toggleStatusEffect(id, { active: false });
    }
  });
  attempt(() => announce(actor, { entry, undone: true, group: request.group }));
  return { id: request.id, status: now, events: [] };
}

interface Stored {
  id?: string;
  temp: number;
  negative?: Negative | undefined;
  events?: Event[];
}

/** Writes the ledger and the system's hit points in one update, then the icons. */
async function store(
  actor: Actor,
  standing: Standing,
  ledger: Ledger,
  { id, temp, negative, events = [] }: Stored,
  was?: Status,
): Promise<void> {
  const now = status(ledger.character);
  const hp = storedHp(now, ledger.character.sheet);
  const { changes, options } = system.write(actor, {
    hp: hp + (negative?.hp ?? 0),
    max: ledger.character.sheet.hitPoints,
    drained: standing.creature.sheet.hitPoints - ledger.character.sheet.hitPoints,
    temp,
    status: now,
    events,
  });
  const ours: WriteOptions = { shown: now.hp + (negative?.hp ?? 0), moved: movedBy(events) };
  const write = async () => {
    await update(
      actor,
      { ...changes, ...ledgerChanges(standing.flags, { ...ledger, storedHp: hp }, id) },
      { ...options, [ID]: ours },
    );
    // Another module can veto an update, and then nothing is thrown.
    if (id && !readFlags(actor).done.includes(id)) throw new Refusal("not-saved");
  };
  await (revives(standing.status, now) ? reviving(actor, standing.status, write) : write());
  // A dead status that was set by hand lies on top of the one that the ledger gave.
  const earlier = was ? [was] : [standing.status];
  if (standing.status.condition === "dead" && standing.saved) {
    earlier.push(status(standing.saved.character));
  }
  await attempt(async () => {
    await showIcon(actor, now);
    await showSystemStatuses(actor, earlier, now);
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
export function tidy(actor: Actor, was?: Status): Promise<void> {
  return writing.run(actor.uuid, async () => {
    const standing = examine(actor);
    if (standing && "problem" in standing) return;
    // A dead status is not stored, so that one set by mistake can be taken off again.
    if (standing?.status.ruleset === "buffer" && !standing.creature.dead) {
      const { saved, ledger, creature, status: now } = standing;
      const first = unrecorded(actor, standing);
      const before = saved ? status(saved.character) : now;
      const moved = saved && storedHp(now, ledger.character.sheet) !== creature.hp;
      if (first || moved || before.condition !== now.condition) {
        return store(actor, standing, first ?? ledger, { temp: creature.temp }, was ?? before);
      }
    }
    await showIcon(actor, standing?.status);
    if (standing && was) await showSystemStatuses(actor, [was], standing.status);
  });
}
