// What a party does. However many take part, each function makes one entry in the log.

import { type Action, createCharacter, type SurgeSource, status } from "stamina-engine/slim";
import { InputError, parseDiceCount, t } from "stamina-ui/text";
import { camp, offeredBy, spendingHitDice } from "./actions.js";
import type { Camp, Member, Party, Step } from "./model.js";
import { memberOf } from "./party.js";
import { ENGINE_ROLLS, finish, present, type Roller, Turn } from "./turn.js";
import { noteText } from "./words.js";

export function act(party: Party, id: number, action: Action, roller?: Roller): Party {
  return finish(party, { type: "action" }, [new Turn(memberOf(party, id), roller).take(action)]);
}

/**
 * The total of an amount, and its roll if it is a formula. The engine rolls only as part of an
 * action, so this damages a throwaway character and keeps the roll.
 */
function rolled(
  type: "damage" | "heal",
  amount: number | string,
  targets: Member[],
  roller = ENGINE_ROLLS,
): { amount: number; roll?: Step } {
  if (typeof amount === "number") return { amount };
  const character = createCharacter({ ruleset: "buffer", constitution: 10, hitPoints: 1 });
  const name = targets.length === 1 && targets[0] ? targets[0].name : t("table.everyone");
  const bystander = { id: 0, name, speedLost: 0, saveBonus: 0, character };
  const action: Action = { type, amount };
  const dice: Roller = (who) => roller(who, character, action);
  const [step] = new Turn(bystander, dice).take({ type: "damage", amount }).steps;
  const all = step?.events ?? [];
  return {
    amount: all.find((event) => event.type === "damaged")?.amount ?? 0,
    roll: { ...step, action, events: all.filter((event) => event.type === "rolled") },
  };
}

export interface HitPlan {
  amount: number | string;
  absent: number[];
  /** The ids of the members who saved, and take half. */
  saved: number[];
}

/** Deals one amount of damage to some members. A formula is rolled once for all of them. */
export function hit(party: Party, { amount, absent, saved }: HitPlan, roller?: Roller): Party {
  const targets = present(party, absent);
  const blow = rolled("damage", amount, targets, roller);
  const turns = targets.map((member) => {
    const turn = new Turn(member);
    if (!saved.includes(member.id)) return turn.take({ type: "damage", amount: blow.amount });
    turn.notes.push({ type: "saved" });
    return turn.take({ type: "damage", amount: Math.floor(blow.amount / 2) });
  });
  return finish(party, { type: "hit", ...blow }, turns);
}

/** Gives one cure to some members. A formula is rolled once, and its dice count for each. */
export function heal(
  party: Party,
  { amount, absent }: Omit<HitPlan, "saved">,
  roller?: Roller,
): Party {
  const targets = present(party, absent);
  const cure = rolled("heal", amount, targets, roller);
  const dice = typeof amount === "string" && { dice: parseDiceCount(amount) };
  const turns = targets.map((member) =>
    new Turn(member).take({ type: "heal", amount: cure.amount, ...dice }),
  );
  return finish(party, { type: "heal", ...cure }, turns);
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

export interface CampPlan extends Camp {
  absent: number[];
}

/** Those who would have a bad night in a camp for want of a ration. */
export const hungryIn = (party: Party, { absent, eats }: CampPlan): Member[] =>
  present(party, absent).filter(({ rations }) => eats && rations === 0);

export function makeCamp(party: Party, plan: CampPlan): Party {
  const { absent, ...night } = plan;
  const hungry = hungryIn(party, plan);
  const turns = present(party, absent).map((member) => {
    const { hp, maxHp } = status(member.character);
    const isHungry = hungry.includes(member);
    const turn = new Turn(member).take(
      camp(night.poorly || isHungry, night.heals ? maxHp - hp : 0),
    );
    if (isHungry) turn.notes.push({ type: "hungry" });
    else if (night.eats) turn.eat();
    return turn;
  });
  return finish(party, { type: "camp", ...night }, turns);
}
