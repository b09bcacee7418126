// Every change of hit points passes through here, where it is taken out of its update and becomes
// actions for the one writer.

import { type Changes, storedValue, take, valueAt } from "../foundry/changes.js";
import { ID } from "../foundry/id.js";
import { attempt } from "../foundry/text.js";
import { actorMethod, wrap } from "../foundry/wrap.js";
import { changeBy, typedStoredHp } from "../play/actions.js";
import { performOrWarn } from "../play/perform.js";
import type { Plan } from "../play/request.js";
import { system } from "../systems/active.js";
import type { UpdateKind } from "../systems/adapter.js";
import { FLAGS_PATH } from "./ledger.js";
import { negativeOf, type Standing, shownHp, standingOf } from "./standing.js";

const MARK_PATH = `${FLAGS_PATH}.mark`;

interface Mark {
  plan: Plan;
  /** The other values in the update that the plan stands for. */
  covers: string[];
  /** The hit points that the system meant to write. */
  hp: unknown;
}

/**
 * Says what an update, with dotted keys, really stands for. If it is ever written, and by whomever,
 * the plan is carried out once in place of its hit points and of the paths in `covers`.
 */
export function markUpdate(updates: Changes, plan: Plan, covers: string[] = []): void {
  const id = foundry.utils.randomID();
  const mark: Mark = { plan: { id, ...plan }, covers, hp: valueAt(updates, system.paths.hp) };
  updates[MARK_PATH] = JSON.stringify(mark);
}

type Update = [changes?: Changes, options?: Changes];

export function installInterception(): void {
  // A hook cannot make its caller wait, and whoever awaits an update must see the result.
  wrap<Actor, Update, Promise<unknown>>(
    actorMethod("update"),
    async function (wrapped, data = {}, options = {}) {
      const standing = !options[ID] && standingOf(this);
      if (!standing) return wrapped(data, options);

      const changes = foundry.utils.expandObject(data) as Changes;
      if (!concernsUs(this, changes, options)) return wrapped(data, options);
      const plan = intercept(this, standing, changes, options);
      // A system's own `update` may look for the dotted keys that its sheets send.
      const dotted = Object.keys(data).some((key) => key.includes("."));
      const rest = () => (dotted ? (foundry.utils.flattenObject(changes) as Changes) : changes);
      const writeTheRest = () => wrapped(rest(), { ...options, [ID]: {} });
      if (!plan) return writeTheRest();

      // A hit lands before a maximum falls with it. Recovery waits for one that rises.
      const hit = plan.steps[0]?.action.type === "damage";
      const more = Object.keys(changes).some((key) => key !== "_id");
      if (more && !hit) await writeTheRest();
      await carryOut(this, plan, options);
      if (more && hit) await writeTheRest();
      return this;
    },
  );

  // Batched updates do not pass through `update`.
  Hooks.on("preUpdateActor", (actor, changes, options) => {
    const standing = !(ID in options) && standingOf(actor);
    const plan = standing && intercept(actor, standing, changes as Changes, options as Changes);
    if (plan) attempt(() => carryOut(actor, plan, options as Changes));
  });
}

const carryOut = (actor: Actor, plan: Plan, options: Changes) =>
  performOrWarn(actor, system.isQuiet?.(options) ? { ...plan, quiet: true } : plan);

function kindOf(actor: Actor, changes: Changes, options: Changes): UpdateKind | undefined {
  const whole = options.diff === false || options.recursive === false;
  return whole ? "replace" : system.classify?.(actor, changes, options);
}

function concernsUs(actor: Actor, changes: Changes, options: Changes): boolean {
  const { hp, max, offset } = system.paths;
  const held = [MARK_PATH, hp, max, offset].some(
    (path) => path && valueAt(changes, path) !== undefined,
  );
  return held || kindOf(actor, changes, options) === "resize";
}

/** Removes from `changes` all that the returned plan will write. */
function intercept(actor: Actor, standing: Standing, changes: Changes, options: Changes) {
  const text = take(changes, MARK_PATH);
  const mark = typeof text === "string" ? (JSON.parse(text) as Mark) : undefined;
  const kind = kindOf(actor, changes, options) ?? kindByMaximum(actor, standing, changes);
  const { hp: hpPath } = system.paths;

  if (kind === "resize") resize(standing, changes);
  // If another module has rewritten the hit points since they were marked, its number stands.
  if (mark && (valueAt(changes, hpPath) ?? mark.hp) === mark.hp) {
    for (const path of [hpPath, ...mark.covers]) take(changes, path);
    return mark.plan.steps.length > 0 ? mark.plan : undefined;
  }
  if (kind === "replace" || kind === "resize") return undefined;

  const wanted = wantedHp(standing, changes);
  if (!Number.isFinite(wanted)) return undefined;
  const { creature } = standing;
  if (kind === "form") {
    takeHp(changes);
    return wanted === standing.creature.hp ? undefined : { steps: typedStoredHp(standing, wanted) };
  }
  const [shown, negative] = [shownHp(standing), negativeOf(standing)];
  // The core has no part in a rise that ends at 0 or below.
  if (negative && wanted > shown && wanted <= 0) return undefined;
  takeHp(changes);
  // A sheet sends back what it showed, after its schema has raised a negative to 0.
  if (wanted === shown || (!creature.negative && wanted === Math.max(shown, 0))) return undefined;
  const from = wanted > shown && negative?.healsFromZero ? standing.status.hp : shown;
  return directChange(standing, wanted - from, changes);
}

function wantedHp({ status }: Standing, changes: Changes): number {
  const { hp, offset } = system.paths;
  const distance = offset && valueAt(changes, offset);
  const wanted = typeof distance === "number" ? status.maxHp + distance : valueAt(changes, hp);
  return Math.round(Number(wanted === "" ? Number.NaN : (wanted ?? Number.NaN)));
}

function takeHp(changes: Changes): void {
  for (const path of [system.paths.hp, system.paths.offset]) if (path) take(changes, path);
}

/**
 * A caller that writes the whole hit point object sends back the maximum that it read, which under
 * `buffer` must not be stored. That also tells whether it read the rules' numbers or the stored ones.
 */
function kindByMaximum(actor: Actor, { status }: Standing, changes: Changes) {
  const { hp, max } = system.paths;
  const sent = max && valueAt(changes, max);
  if (!max || sent === undefined) return undefined;
  const shown = valueAt(changes, hp) !== undefined && Number(sent) === status.maxHp;
  if (!shown && Number(sent) !== Number(storedValue(actor, max))) return "resize";
  take(changes, max);
  return shown ? undefined : "form";
}

function directChange({ creature }: Standing, change: number, changes: Changes): Plan {
  const { temp: tempPath } = system.paths;
  const spentTemp = change < 0 && tempPath && valueAt(changes, tempPath) === 0;
  if (!spentTemp) return { steps: [{ action: changeBy(change), skipTemp: true }] };
  // The caller has split one hit between temporary and real hit points.
  take(changes, tempPath);
  return { steps: [{ action: changeBy(change - creature.temp) }] };
}

function resize({ status }: Standing, changes: Changes): void {
  // A level-up writes back a copy of the actor, whose flags are as old as its dialog.
  take(changes, FLAGS_PATH);
  if (status.ruleset === "buffer") takeHp(changes);
}
