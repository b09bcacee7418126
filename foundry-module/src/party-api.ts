// The part of the API for several actors at once. It checks a macro's arguments, and calls
// `party/`.

import {
  describeError,
  hardships,
  type Leg,
  LONGEST_MARCH,
  readLegs,
  stagesOf,
} from "stamina-ui/text";
import { stateOf } from "./actor/state.js";
import { system } from "./adapter/adapter.js";
import { isRecord } from "./foundry/changes.js";
import { Refusal } from "./foundry/refusal.js";
import { t } from "./foundry/text.js";
import { isRest, REST_TYPES, type Rest } from "./log/rest.js";
import { offerSurges } from "./party/halt.js";
import { march, undoMarch } from "./party/march.js";
import { party } from "./party/party.js";
import { restTogether } from "./party/rest-together.js";
import { requireOwned } from "./write/perform.js";

/** The default time to cross a hex, which is six miles at a walk. */
const HOURS_IN_A_HEX = 2;
const MOST_HOURS_EACH = 168;

/** A march has one of `legs`, `hours` and `hexes`. */
interface MarchOptions {
  /** A day's travel. A leg is easy and has no halt, unless it says otherwise. */
  legs?: (Pick<Leg, "length"> & Partial<Leg>)[];
  hours?: number;
  hexes?: number;
  hoursPerHex?: number;
  /** The actors who handle the march poorly. */
  poorly?: Actor[];
}

const invalid = (key: string, values = {}) =>
  new Refusal("invalid-input", t(`input.${key}`, values));

function owned(actors: Actor[]): Actor[] {
  if (!Array.isArray(actors) || actors.length === 0) throw invalid("actors");
  actors.forEach(requireOwned);
  return [...new Set(actors)];
}

function whole(name: string, value: number | undefined, max: number): number {
  if (value !== undefined && Number.isInteger(value) && value >= 1 && value <= max) return value;
  throw invalid("whole", { name, max });
}

function dayOf(legs: unknown): Leg[] {
  try {
    const filled = (leg: object) => ({ hard: false, halt: false, ...leg });
    return readLegs(Array.isArray(legs) && legs.map(filled));
  } catch (error) {
    throw invalid("legs", { message: describeError(error) });
  }
}

export const partyApi = {
  /** The players' characters that play by the rules, and are alive. */
  party: (): Actor[] =>
    party().filter((actor) => (stateOf(actor)?.status.condition ?? "dead") !== "dead"),

  /**
   * Travels a day's legs, or takes a hardship for each of some hours or hexes. Resolves to `null` if
   * nobody can march.
   */
  async march(actors: Actor[], options: MarchOptions = {}) {
    const { legs, hours, hexes, hoursPerHex, poorly = [], ...unknown } = options;
    const isOneLength = [legs, hours, hexes].filter((one) => one !== undefined).length === 1;
    const isStray = Object.keys(unknown).length > 0 || (legs && hoursPerHex !== undefined);
    if (!isOneLength || !Array.isArray(poorly) || isStray) throw invalid("march");
    const walkers = owned(actors).map((actor) => ({ actor, handledWell: !poorly.includes(actor) }));
    if (legs !== undefined) {
      const day = await march(walkers, { stages: stagesOf(dayOf(legs)), hoursEach: 1 });
      return (
        day && { id: day.id, hours: day.begun.hours, hexes: day.begun.hexes, fallen: day.fallen }
      );
    }
    const [unit, count, hoursEach] =
      hexes === undefined
        ? (["hour", whole("hours", hours, LONGEST_MARCH), 1] as const)
        : ([
            "hex",
            whole("hexes", hexes, LONGEST_MARCH),
            whole("hoursPerHex", hoursPerHex ?? HOURS_IN_A_HEX, MOST_HOURS_EACH),
          ] as const);
    const row = await march(walkers, { stages: hardships(count), unit, hoursEach });
    return row && { id: row.id, legs: row.begun.hardships, fallen: row.fallen };
  },

  undoMarch: (id: string): Promise<void> => undoMarch(id),

  /** With `rations`, each actor eats one at a night's sleep, or else sleeps poorly. */
  async rest(actors: Actor[], action: Rest, options: { rations?: boolean } = {}): Promise<void> {
    if (!isRest(action)) throw invalid("rest", { types: REST_TYPES.join(", ") });
    const { rations = false, ...unknown } = { ...options };
    const isAllowed = rations === false || (rations === true && action.type === "sleep");
    if (!isAllowed || !isRecord(options) || Object.keys(unknown).length > 0)
      throw invalid("restOptions");
    if (rations && !system().rations) throw invalid("noRations");
    return restTogether(owned(actors), action, { rations });
  },

  offerSurges: async (actors: Actor[]): Promise<void> => offerSurges(owned(actors)),
};
