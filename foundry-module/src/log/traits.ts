// What each ruleset has, as the core's catalog says.

import { type Catalog, catalog, type Ruleset, type Sheet } from "stamina-engine/slim";

/**
 * What a ruleset has. It leaves out `kills`, which depends on the house rules too and has its own
 * function.
 */
export type Traits = Omit<Mechanics, "kills">;

type Mechanics = Catalog["rulesets"][number]["has"];

let mechanics: Record<string, Mechanics> | undefined;

function mechanicsOf(ruleset: Ruleset): Mechanics {
  mechanics ??= Object.fromEntries(catalog().rulesets.map(({ name, has }) => [name, has]));
  return mechanics[ruleset] as Mechanics;
}

/** What a ruleset has, such as `soaks` for stamina that takes damage first. */
export const has = ({ ruleset }: { ruleset: Ruleset }): Traits => mechanicsOf(ruleset);

/** Whether these rules have a death of their own. If not, dying is the game system's. */
export const kills = ({ ruleset, houseRules }: Pick<Sheet, "ruleset" | "houseRules">): boolean =>
  mechanicsOf(ruleset).kills && !houseRules?.baseGameDying;
