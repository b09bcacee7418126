// The figures on a printed sheet. Each is found by playing it on the engine.

import {
  type Action,
  apply,
  type Bands,
  type Character,
  catalog,
  createCharacter,
  type Event,
  status,
} from "stamina-engine/slim";
import { camp, HOUR_OF_REST, hardship } from "../party/actions.js";
import type { Member } from "../party/model.js";

const SAVES_SHOWN = 6;
const SURE_CHECK = 100;

const after = (character: Character, action: Action) => apply(character, action).character;

function eventOf<Type extends Event["type"]>(type: Type, character: Character, action: Action) {
  const { events } = apply(character, action);
  return events.find((event): event is Extract<Event, { type: Type }> => event.type === type);
}

/** The range of values in each band. An empty band, as under a tiny maximum, is left out. */
function ranges(max: number, { threeQuarters, half, quarter }: Bands) {
  const all = [
    { condition: "fresh", from: threeQuarters + 1, to: max },
    { condition: "winded", from: half + 1, to: threeQuarters },
    { condition: "bloodied", from: quarter + 1, to: half },
    { condition: "weary", from: 1, to: quarter },
    { condition: "exhausted", from: 0, to: 0 },
  ] as const;
  return all.filter(({ from, to }) => from <= to);
}

function saveDcs(rested: Character): number[] {
  const dcs: number[] = [];
  let spent = after(rested, { type: "set", stamina: 0 });
  for (let dc = status(spent).saveDc; dc !== null && dcs.length < SAVES_SHOWN; ) {
    dcs.push(dc);
    spent = apply(spent, { type: "collapseSave", bonus: dc }, { rolls: [10] }).character;
    dc = status(spent).saveDc;
  }
  return dcs;
}

export function figuresOf(member: Member) {
  const { sheet } = member.character;
  const rested = createCharacter(sheet);
  const full = status(rested);
  const cost = (well: boolean) => eventOf("exerted", rested, hardship(member, well))?.cost ?? 0;
  const shared = { full, well: cost(true), poorly: cost(false) };
  if (full.ruleset === "buffer") {
    const spent = after(rested, { type: "set", stamina: 0 });
    const { hp: lowest } = status(after(rested, { type: "set", dead: true }));
    const rest = eventOf("healed", spent, HOUR_OF_REST)?.staminaOffered ?? 0;
    const deathAt = sheet.houseRules?.baseGameDying ? undefined : lowest;
    const mends = (action: Action) => eventOf("healed", spent, action)?.hpOffered ?? 0;
    const mending = {
      night: mends(camp(false)),
      bedRest: mends({ type: "bedRest", days: 1 }),
      care: mends({ type: "medicalCare", check: SURE_CHECK }),
    };
    return {
      ...shared,
      buffer: { rest, deathAt, dcs: saveDcs(rested), ...mending },
      bands: undefined,
    };
  }
  const capAt = (stamina: number) => status(after(rested, { type: "set", stamina })).hpCap;
  const stamina = full.ruleset === "pool" ? ranges(full.maxStamina, full.staminaBands) : [];
  const usual = catalog().houseRules.find(({ name }) => name === "marksBonus")?.default;
  return {
    ...shared,
    buffer: undefined,
    bands: {
      hp: ranges(full.maxHp, full.hpBands),
      stamina: stamina.map((band) => ({ ...band, cap: capAt(band.to) })),
      surge: surgeOf(rested),
      marksBonus: sheet.houseRules?.marksBonus ?? Number(usual),
    },
  };
}

export type Figures = ReturnType<typeof figuresOf>;

/** The `healed` event of a trial surge, or undefined if this character can never spend one. */
function surgeOf(rested: Character) {
  const drained = status(rested).stamina === null ? { hp: 0 } : { stamina: 0 };
  try {
    const down = after(rested, { type: "set", ...drained });
    return eventOf("healed", down, { type: "surge", source: "power" });
  } catch {
    return undefined;
  }
}
