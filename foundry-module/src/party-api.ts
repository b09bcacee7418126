// The part of the API for several actors at once. It checks a macro's arguments, and calls
// `party/`.

import { MOST_LEGS } from "stamina-ui/text";
import { stateOf } from "./actor/state.js";
import { Refusal } from "./foundry/refusal.js";
import { t } from "./foundry/text.js";
import { isRest, REST_TYPES, type Rest } from "./log/rest.js";
import { offerSurges } from "./party/halt.js";
import {
  HOURS_IN_A_HEX,
  type MarchResult,
  MOST_HOURS_EACH,
  march,
  undoMarch,
} from "./party/march.js";
import { party } from "./party/party.js";
import { restTogether } from "./party/rest-together.js";
import { requireOwned } from "./write/perform.js";

interface MarchOptions {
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

export const partyApi = {
  /** The players' characters that play by the rules, and are alive. */
  party: (): Actor[] =>
    party().filter((actor) => (stateOf(actor)?.status.condition ?? "dead") !== "dead"),

  /** Marches the actors for some hours or hexes. Resolves to `null` if nobody can march. */
  async march(actors: Actor[], options: MarchOptions = {}): Promise<MarchResult | null> {
    const { hours, hexes, hoursPerHex = HOURS_IN_A_HEX, poorly = [], ...unknown } = options;
    const isOneLength = (hours === undefined) !== (hexes === undefined);
    if (!isOneLength || !Array.isArray(poorly) || Object.keys(unknown).length > 0)
      throw invalid("march");
    const walkers = owned(actors).map((actor) => ({ actor, handledWell: !poorly.includes(actor) }));
    if (hexes === undefined)
      return march(walkers, { legs: whole("hours", hours, MOST_LEGS), unit: "hour", hoursEach: 1 });
    const hoursEach = whole("hoursPerHex", hoursPerHex, MOST_HOURS_EACH);
    return march(walkers, { legs: whole("hexes", hexes, MOST_LEGS), unit: "hex", hoursEach });
  },

  undoMarch: (id: string): Promise<void> => undoMarch(id),

  async rest(actors: Actor[], action: Rest): Promise<void> {
    if (!isRest(action)) throw invalid("rest", { types: REST_TYPES.join(", ") });
    return restTogether(owned(actors), action);
  },

  offerSurges: async (actors: Actor[]): Promise<void> => offerSurges(owned(actors)),
};
