import {
  type Character,
  type Sheet,
  StaminaError,
  type Status,
  status,
  updateSheet,
} from "stamina-engine/slim";
import { clamp } from "../foundry/changes.js";
import { t } from "../foundry/text.js";
import { Refusal } from "../play/refusal.js";
import { type Rules, worldRules } from "../settings.js";
import { system } from "../systems/active.js";
import type { Creature, Negative } from "../systems/adapter.js";
import { join, killed, storedHp, withValues } from "./joining.js";
import { type Flags, isFor, type Ledger, readFlags, UnreadableFlags } from "./ledger.js";
import { withSystemNumbers } from "./overlay.js";
import { type Problem, report, tellOnce } from "./problems.js";

/** An actor as the rules see it now. Working it out writes nothing. */
export interface Standing {
  creature: Creature;
  flags: Flags;
  /** The stored ledger, if the actor has played by this ruleset before. */
  saved: Ledger | undefined;
  /** That ledger, brought in line with the system's data. */
  ledger: Ledger;
  status: Status;
}

/** This runs while Foundry prepares an actor, which an unknown release of a system must not break. */
export function creatureOf(actor: Actor): Creature | null {
  try {
    return actor.pack ? null : withSystemNumbers(actor, () => system.read(actor));
  } catch (error) {
    tellOnce("unreadable", () => t("problem.unreadable", { name: actor.name, detail: `${error}` }));
    return null;
  }
}

/** The actor's standing, `null` if it is left alone, or what is wrong with its data. */
export function examine(actor: Actor, rules: Rules = worldRules()): Standing | Problem | null {
  const { ruleset, monsters, houseRules } = rules;
  if (ruleset === "off") return null;
  const creature = creatureOf(actor);
  if (!creature) return null;
  try {
    const flags = readFlags(actor);
    const use = flags.use ?? (creature.monster ? monsters : "stamina");
    if (use === "off") return null;
    const sheet: Sheet = { ...creature.sheet, ruleset, houseRules };
    if (use === "noStamina") sheet.maxStamina = 0;
    const saved = flags.ledgers.find((ledger) => isFor(ledger, ruleset, creature.form));
    const ledger = saved ? align(saved, sheet, creature) : begin(join(sheet, creature), creature);
    ledger.character = withSystemSurges(ledger.character, creature);
    return { creature, flags, saved, ledger, status: status(ledger.character) };
  } catch (error) {
    if (error instanceof UnreadableFlags) return { problem: error.reason, detail: "" };
    if (!(error instanceof StaminaError)) throw error;
    const problem = error.code === "unsupported-version" ? "newer" : "invalid";
    return { problem, detail: error.message };
  }
}

/** The actor's standing, or `null` if the rules leave it alone. The game master hears of faults. */
export function standingOf(actor: Actor): Standing | null {
  const found = examine(actor);
  if (!found || !("problem" in found)) return found;
  report(actor, found);
  return null;
}

export function requireStanding(actor: Actor): Standing {
  const standing = actor?.documentName === "Actor" ? standingOf(actor) : null;
  if (!standing) throw new Refusal("left-alone");
  return standing;
}

/** The system's hit points below 0, where they are kept. Under `buffer` the core has its own. */
export const negativeOf = ({ creature, status }: Standing): Negative | undefined =>
  status.ruleset === "buffer" ? undefined : creature.negative;

/** The hit points on the actor's sheet. */
export const shownHp = (standing: Standing): number =>
  standing.status.hp + (negativeOf(standing)?.hp ?? 0);

function withSystemSurges(character: Character, { surges }: Creature): Character {
  if (surges === undefined || character.sheet.ruleset === "buffer") return character;
  return status(character).surges === surges ? character : withValues(character, { surges });
}

function begin(character: Character, { form, hp }: Creature): Ledger {
  return { form, character, storedHp: hp, drift: 0, log: [] };
}

export function align(saved: Ledger, sheet: Sheet, creature: Creature): Ledger {
  const character = updateSheet(saved.character, sheet);
  const now = status(character);
  const { hp } = creature;

  if (sheet.ruleset === "buffer") {
    // The flags win, unless the hit points were changed while the rules were not running.
    // Some systems leave them where they are when the maximum changes, and some move them with it.
    const moved = saved.storedHp + sheet.hitPoints - saved.character.sheet.hitPoints;
    const expected = [saved.storedHp, moved, storedHp(now, sheet)];
    const known = expected.some((value) => clamp(value, 0, sheet.hitPoints) === hp);
    if (!known) return begin(join(sheet, creature, character), creature);
    // The system's word that a creature is dead counts for as long as it stands.
    return { ...saved, character: creature.dead ? killed(character) : character, storedHp: hp };
  }

  // The system's hit points win.
  const aligned = now.hp === hp ? character : withValues(character, { hp });
  const drift = saved.drift + Math.min(hp, now.hpCap) - now.hp;
  return { ...saved, character: aligned, storedHp: hp, drift };
}
