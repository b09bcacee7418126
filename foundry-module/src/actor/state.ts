// An actor as the rules see it now. Working that out writes nothing.

import { type Character, type Sheet, StaminaError, type Status, status } from "stamina-engine/slim";
import { type Creature, system } from "../adapter/adapter.js";
import { withBonuses } from "../adapter/bonuses.js";
import { creatureOf, isFatal, sheetFor } from "../adapter/creature.js";
import { scratchOf } from "../adapter/scratch.js";
import { monsterUse, NO_RULES, type Rules, worldRules } from "../adapter/settings.js";
import { ID, rawFlags } from "../foundry/id.js";
import { type Problem, report } from "../foundry/problems.js";
import { Refusal } from "../foundry/refusal.js";
import type { StoredLog } from "../log/encoding.js";
import { type Flags, readFlags, UnreadableFlags } from "../log/flags.js";
import { type Gauge, isDead, numberOf, withValues } from "../log/hit-points.js";
import { raisedBy, surplusOver, underSheet } from "../log/maximum.js";
import { type History, revivedSince } from "../log/replay.js";
import { loadHistory, type Sighting } from "./load-history.js";

export interface ActorState {
  creature: Creature;
  flags: Flags;
  sheet: Sheet;
  /** The actor's own stored log. The first write makes one. */
  stored: StoredLog | undefined;
  /** All that has happened, with any entries that the next write has yet to store. */
  history: History;
  character: Character;
  status: Status;
  /** The one number that the system shows. */
  shown: Gauge;
  /** The system says that it is dead, and the rules did not kill it. It cannot act, but keeps its number. */
  markedDead: boolean;
  /** The same, because its hit points have reached the system's own point of death. */
  slain: boolean;
}

const sightings = new WeakMap<Actor, Sighting>();

/** The actor's numbers are about to be replaced by ones that were made without the rules. */
export function forget(actor: Actor): void {
  sightings.delete(actor);
  findings.delete(actor);
}

/** A status that the module put on an actor follows from its state, and is no news of the system's. */
export const hasOurStatus = (actor: Actor, id: string | undefined): boolean =>
  actor.effects.some((effect) => effect.statuses.has(id ?? "") && ID in (effect.flags ?? {}));

type Finding = ActorState | Problem | null;

/** A hit asks for its actor's standing a dozen times, and that changes only with the actor or the rules. */
const findings = new WeakMap<Actor, { rules: string; finding: Finding }>();

const preparing = new WeakSet<Actor>();

/** Runs an actor's preparation. Nothing that is found of it before or meanwhile holds afterwards. */
export function whilePreparing(actor: Actor, prepare: () => void): void {
  findings.delete(actor);
  preparing.add(actor);
  try {
    prepare();
  } finally {
    preparing.delete(actor);
  }
}

/** The actor's standing, `null` if it is left alone, or what is wrong with its data. */
export function stateOrProblem(actor: Actor, preview?: Rules): Finding {
  if (preview) return workOut(actor, preview, true);
  const { ruleset, houseRules = {} } = scratchOf(actor) ?? {};
  const rules: Rules = ruleset ? { ...NO_RULES, ruleset, houseRules } : worldRules();
  const [text, known] = [JSON.stringify(rules), findings.get(actor)];
  if (known?.rules === text) return known.finding;
  const finding = workOut(actor, rules, false);
  if (!preparing.has(actor)) findings.set(actor, { rules: text, finding });
  return finding;
}

function workOut(actor: Actor, rules: Rules, preview: boolean): Finding {
  const { ruleset, houseRules } = rules;
  const seen = preview ? undefined : sightings.get(actor);
  if (!preview) sightings.delete(actor);
  const creature = ruleset !== "off" && creatureOf(actor);
  if (!creature) return null;
  try {
    const flags = readFlags(rawFlags(actor));
    const use = flags.use ?? (creature.monster ? monsterUse(actor, rules) : "stamina");
    if (use === "off") return null;
    const given = withBonuses(actor, sheetFor(creature, { ruleset, houseRules, use }));
    const switching = preview && ruleset !== worldRules().ruleset;
    const known = seen?.form === creature.form ? seen : undefined;
    const { stored, history, sighting } = loadHistory(
      { actor, creature, flags, sheet: given },
      known,
      switching,
    );
    // A system that shows more hit points than its maximum loses none of them to the rules.
    const excess = creature.exceeds ? surplusOver(history.state, given) : 0;
    if (excess > 0 && !preview) system().onExcess?.(actor);
    const sheet = raisedBy(given, excess);
    const markedAt = creature.dead
      ? (known?.markedAt ?? history.log.entries.at(-1)?.seq ?? 0)
      : undefined;
    if (!preview)
      sightings.set(actor, { form: creature.form, sheet: given, markedAt, ...sighting });

    const { character: played } = underSheet(history.state, sheet, creature.passing);
    const ours = stored && !sighting.foreign && hasOurStatus(actor, system().statuses.dead);
    // A revival lands a moment before the status is lifted.
    const marked = markedAt !== undefined && !ours && !revivedSince(history, markedAt);
    const slain = !isDead(played) && isFatal(creature, played);
    const markedDead = slain || (marked && !isDead(played));
    const character = markedDead ? withValues(played, { dead: true }) : played;
    const shown = numberOf(played);
    return {
      creature,
      flags,
      sheet,
      stored,
      history,
      character,
      status: status(character),
      shown,
      markedDead,
      slain,
    };
  } catch (error) {
    if (error instanceof UnreadableFlags) return { problem: error.reason };
    if (!(error instanceof StaminaError)) throw error;
    const problem = error.code === "unsupported-version" ? "newer" : "invalid";
    return { problem, cause: error };
  }
}

/** The actor's standing, or `null` if the rules leave it alone. The game master hears of faults. */
export function stateOf(actor: Actor): ActorState | null {
  const found = stateOrProblem(actor);
  if (!found || !("problem" in found)) return found;
  report(actor, found);
  return null;
}

export function requireState(actor: Actor): ActorState {
  const state = actor?.documentName === "Actor" ? stateOf(actor) : null;
  if (!state) throw new Refusal("left-alone");
  return state;
}
