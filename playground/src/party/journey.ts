// A day's travel, or hardships in a row. `stamina-ui` plays them, and this makes the log's entry.

import type { Action } from "stamina-engine/slim";
import {
  describePlace,
  extentOf,
  hardships,
  InputError,
  isCarried,
  type Leg,
  type NamedTraveller,
  playJourney,
  type Stage,
  stagesOf,
  t,
} from "stamina-ui/text";
import type { Marchers, Member, Note, Party, Step } from "./model.js";
import { gaugeNotes } from "./notes.js";
import { ENGINE_ROLLS, finish, type Outcome, present, type Roll, type Roller } from "./turn.js";

export function travellersOf(
  party: Party,
  { absent, poorly }: Marchers,
): (NamedTraveller & Member)[] {
  return present(party, absent).map((member) => ({
    ...member,
    handledWell: !poorly.includes(member.id),
  }));
}

/** A plan's lists of ids, without members who have left, since the next plan starts from them. */
function stillHere({ members }: Party, { absent, poorly }: Marchers): Marchers {
  const here = (ids: number[]) => ids.filter((id) => members.some((member) => member.id === id));
  return { absent: here(absent), poorly: here(poorly) };
}

/**
 * Plays some stages. To keep the log short, an outcome has only the steps that a person rolled for
 * and the one on which its member fell, unless `inFull` asks for them all.
 */
function walk(party: Party, who: Marchers, stages: Stage[], roller: Roller, inFull = false) {
  const travellers = travellersOf(party, who);
  if (travellers.length > 0 && travellers.every(isCarried))
    throw new InputError(t("table.error.allDown"));
  const places = stages.map((_, at) => describePlace(extentOf(stages.slice(0, at + 1))));
  const given = new Map<Action, Roll | undefined>();
  const played = playJourney(
    travellers.map((traveller) => ({
      ...traveller,
      rollsFor(character, action, stage) {
        given.set(
          action,
          roller(traveller.name, character, action, inFull ? undefined : places[stage]),
        );
        return given.get(action)?.faces;
      },
    })),
    stages,
  );
  const outcomes = present(party, who.absent).map((member, at): Outcome => {
    const { character = member.character, steps = [], fell } = played.travellers[at] ?? {};
    const told = steps.flatMap(({ stage, action, events, rolls }, index): Step[] => {
      const roll = rolls.length > 0 ? given.get(action) : undefined;
      const step = { action, events, ...(roll?.exact === false && { hideFaces: true }) };
      if (inFull) return [step];
      return roll || (fell && index === steps.length - 1) ? [{ ...step, stage }] : [];
    });
    const notes: Note[] = inFull ? [] : gaugeNotes(member.character, character);
    if (isCarried(member)) notes.push({ type: "carried" });
    return { member, character, steps: told, notes };
  });
  const fallen = travellers.flatMap(({ name }, at) => (played.travellers[at]?.fell ? name : []));
  return { begun: played.begun.length, fallen, outcomes };
}

export interface DayPlan extends Marchers {
  legs: readonly Leg[];
}

/** Plays a day's legs, until they are done or somebody falls. */
export function travel(party: Party, { legs, ...who }: DayPlan, roller = ENGINE_ROLLS): Party {
  const { outcomes, ...progress } = walk(party, who, stagesOf(legs), roller);
  return finish(party, { type: "travel", ...stillHere(party, who), legs, ...progress }, outcomes);
}

export interface HardshipPlan extends Marchers {
  count: number;
}

/** Plays hardships in a row, until they are done or somebody falls. A single one is told in full. */
export function endure(
  party: Party,
  { count, ...who }: HardshipPlan,
  roller = ENGINE_ROLLS,
): Party {
  const { outcomes, ...progress } = walk(party, who, hardships(count), roller, count === 1);
  const chosen = stillHere(party, who);
  return finish(
    party,
    count === 1
      ? { type: "hardship", ...chosen }
      : { type: "hardships", ...chosen, count, ...progress },
    outcomes,
  );
}
