// What a party does. However many take part, each function makes one entry in the log.

import {
  type Action,
  apply,
  type Character,
  createCharacter,
  StaminaError,
  type SurgeSource,
  status,
} from "stamina-engine/slim";
import { InputError, isCarried, type Marcher, type MarchUnit, playMarch, t } from "stamina-ui/text";
import { camp, hardship, offeredBy, spendingHitDice } from "./actions.js";
import { record } from "./history.js";
import type { Camp, Deed, Hardship, Member, Note, Party, Step } from "./model.js";
import { gaugeNotes, shortfallNotes } from "./notes.js";
import { memberOf } from "./party.js";
import { noteText } from "./words.js";

/** Dice that a person rolled. If `exact` is false, `faces` were made up to fit a typed total. */
export interface Roll {
  faces: number[];
  exact: boolean;
}

/** Gives the dice for one action, or nothing to have the engine roll them. */
export type Roller = (who: string, character: Character, action: Action) => Roll | undefined;

const ENGINE_ROLLS: Roller = () => undefined;

/** Plays one member's actions for a log entry, and collects their steps and notes. */
class Turn {
  character: Character;
  readonly steps: Step[] = [];
  readonly notes: Note[] = [];

  constructor(
    readonly member: Member,
    readonly roller = ENGINE_ROLLS,
  ) {
    this.character = member.character;
  }

  take(action: Action): this {
    const roll = this.roller(this.member.name, this.character, action);
    const { character, events } = apply(this.character, action, { rolls: roll?.faces });
    this.character = character;
    this.steps.push({ action, events, ...(roll?.exact === false && { hideFaces: true }) });
    this.notes.push(...shortfallNotes(action, character));
    return this;
  }

  /**
   * Takes actions until the rules refuse one. The refusal becomes a note instead of an error, so
   * that the other members still act.
   */
  attempt(actions: Action[]): this {
    try {
      for (const action of actions) this.take(action);
    } catch (error) {
      if (!(error instanceof StaminaError) || error.code === "invalid-input") throw error;
      this.notes.push({ type: "refused", code: error.code });
    }
    return this;
  }
}

function finish(party: Party, deed: Deed, turns: Turn[]): Party {
  if (turns.length === 0) throw new InputError(t("table.error.nobody"));
  return record(party, {
    deed,
    parts: turns.map(({ member, steps, notes }) => ({ who: member.name, steps, notes })),
    after: turns.map(({ member, character }) => ({
      id: member.id,
      member: { ...member, character },
    })),
  });
}

/** The members who are not dead. Only they take part in the party's actions. */
export const living = ({ members }: Party): Member[] =>
  members.filter(({ character }) => status(character).condition !== "dead");

const present = (party: Party, absent: number[]) =>
  living(party).filter(({ id }) => !absent.includes(id));

export function act(party: Party, id: number, action: Action, roller?: Roller): Party {
  return finish(party, { type: "action" }, [new Turn(memberOf(party, id), roller).take(action)]);
}

export function marchersOf(party: Party, { absent, poorly }: Hardship): (Marcher & Member)[] {
  return present(party, absent).map((member) => {
    const { handledWell, speedLost } = hardship(member, !poorly.includes(member.id));
    return { ...member, handledWell, speedLost };
  });
}

export interface MarchPlan extends Hardship {
  legs: number;
  unit: MarchUnit;
}

/** Plays a march. A single hardship is a march of one leg, and is logged in more detail. */
export function march(party: Party, plan: MarchPlan, roller = ENGINE_ROLLS): Party {
  const marchers = marchersOf(party, plan);
  if (marchers.length > 0 && marchers.every(isCarried)) {
    throw new InputError(t("table.error.allDown"));
  }
  const inexact = new Set<Action>();
  const { legs, marchers: results } = playMarch(
    marchers.map((marcher) => ({
      ...marcher,
      rollsFor(character, action) {
        const roll = roller(marcher.name, character, action);
        if (roll?.exact === false) inexact.add(action);
        return roll?.faces;
      },
    })),
    plan.legs,
  );
  const single = plan.legs === 1;
  const turns = results.map(({ character, steps, fell }, at) => {
    const turn = new Turn(memberOf(party, marchers[at]?.id ?? 0));
    // A longer march logs only its outcome and the step on which a member fell, to stay short.
    const told = single ? steps : fell ? steps.slice(-1) : [];
    for (const { action, events } of told) {
      turn.steps.push({ action, events, ...(inexact.has(action) && { hideFaces: true }) });
    }
    if (steps.length === 0) turn.notes.push({ type: "carried" });
    else if (!single) turn.notes.push(...gaugeNotes(turn.character, character));
    return Object.assign(turn, { character });
  });
  // The next hardship copies this one's lists of ids, so members who have left are removed here.
  const here = (ids: number[]) => ids.filter((id) => party.members.some((one) => one.id === id));
  const deed: Deed = single
    ? { type: "hardship", absent: here(plan.absent), poorly: here(plan.poorly) }
    : { type: "march", legs, planned: plan.legs, unit: plan.unit };
  return finish(party, deed, turns);
}

/**
 * Rolls a damage formula. The engine rolls only as part of an action, so this damages a throwaway
 * character and keeps the roll.
 */
function rolled(amount: string, roller?: Roller): { amount: number; roll: Step } {
  const character = createCharacter({ ruleset: "buffer", constitution: 10, hitPoints: 1 });
  const bystander = { id: 0, name: t("table.hit.name"), speedLost: 0, saveBonus: 0, character };
  const action: Action = { type: "damage", amount };
  const [step] = new Turn(bystander, roller).take(action).steps;
  const all = step?.events ?? [];
  return {
    amount: all.find((event) => event.type === "damaged")?.amount ?? 0,
    roll: { ...step, action, events: all.filter(({ type }) => type === "rolled") },
  };
}

export interface HitPlan {
  amount: number | string;
  absent: number[];
  /** The ids of the members who saved, and take half. */
  saved: number[];
}

/** Deals one amount of damage to several members. A formula is rolled once for all of them. */
export function hit(party: Party, { amount, absent, saved }: HitPlan, roller?: Roller): Party {
  const blow = typeof amount === "string" ? rolled(amount, roller) : { amount };
  const turns = present(party, absent).map((member) => {
    const turn = new Turn(member);
    if (!saved.includes(member.id)) return turn.take({ type: "damage", amount: blow.amount });
    turn.notes.push({ type: "saved" });
    return turn.take({ type: "damage", amount: Math.floor(blow.amount / 2) });
  });
  return finish(party, { type: "hit", ...blow }, turns);
}

export interface HaltPlan {
  absent: number[];
  hours: number;
  /** How many surges each member spends, by id. */
  surges: Record<number, number>;
  /** The roll of the hit dice that each resting member spends, by id. */
  hitDice?: Record<number, string | undefined>;
  source: SurgeSource;
  description: string;
}

export const hasSurges = ({ character }: Member): boolean =>
  offeredBy(character.sheet.ruleset)({ type: "surge" });

/** Plays a halt. Members whose ruleset has surges spend them, and the others rest. */
export function halt(party: Party, plan: HaltPlan, roller?: Roller): Party {
  const { absent, hours, surges, hitDice, ...surge } = plan;
  const turns = present(party, absent).flatMap((member) => {
    const actions: Action[] = hasSurges(member)
      ? Array(surges[member.id] ?? 0).fill({ type: "surge", ...surge })
      : [...spendingHitDice(hitDice?.[member.id]), { type: "rest", hours }];
    return actions.length > 0 ? new Turn(member, roller).attempt(actions) : [];
  });
  // A halt in which nothing happened is refused, as its entry would block undoing earlier ones.
  if (turns.every(({ steps }) => steps.length === 0)) {
    const reasons = new Set(turns.flatMap(({ notes }) => notes.map(noteText)));
    throw new InputError([t("table.error.idleHalt"), ...reasons].join(" "));
  }
  return finish(party, { type: "halt" }, turns);
}

export function makeCamp(party: Party, { absent, ...night }: Camp & { absent: number[] }): Party {
  const turns = present(party, absent).map((member) => {
    const { hp, maxHp } = status(member.character);
    return new Turn(member).take(camp(night.poorly, night.heals ? maxHp - hp : 0));
  });
  return finish(party, { type: "camp", ...night }, turns);
}
