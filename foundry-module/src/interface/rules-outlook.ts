// Says in a sentence what a choice of rules changes for the party, by asking the core.

import {
  type Action,
  type Character,
  createCharacter,
  forecast,
  type Sheet,
  status,
} from "stamina-engine/slim";
import type { ActorState } from "../actor/state.js";
import { withActorDefaults } from "../adapter/speed.js";
import { counted, t } from "../foundry/text.js";
import { has } from "../log/traits.js";

/** The sample character for a world that has none yet. */
const NOVICE = { hitPoints: 10, constitution: 14, strength: 12, wisdom: 12, hitDie: 8 } as const;
const HARDSHIP: Action = { type: "exert", handledWell: true };
/** The most hardships that are forecast. A party that survives them all is reported as lasting. */
const MOST_HARDSHIPS = 200;

type Member = { rested: Character; hardship: Action };

export function outlook(
  { ruleset, houseRules }: Pick<Sheet, "ruleset" | "houseRules">,
  party: [Actor, ActorState][],
): string {
  const members = party.map(([actor, { sheet }]) => ({
    rested: createCharacter(sheet),
    hardship: withActorDefaults(actor, HARDSHIP),
  }));
  const who = members.length > 0 ? "party" : "novice";
  if (who === "novice")
    members.push({
      rested: createCharacter({ ...NOVICE, ruleset, houseRules }),
      hardship: HARDSHIP,
    });

  if (has({ ruleset }).soaks) {
    const total = (of: (character: Character) => number) =>
      members.reduce((sum, { rested }) => sum + of(rested), 0);
    const [before, after] = [
      total(({ sheet }) => sheet.hitPoints),
      total((one) => status(one).maxTotal),
    ];
    if (houseRules?.bodyPercent && after === before) return t("outlook.split");
    const percent = Math.round((100 * (after - before)) / before);
    const change = percent > 0 ? "more" : percent < 0 ? "less" : "same";
    return t(`outlook.${who}.${change}`, { percent: Math.abs(percent), before, after });
  }
  const count = Math.min(...members.map(hardshipsToFall));
  return count > MOST_HARDSHIPS
    ? t(`outlook.${who}.lasts`, { most: MOST_HARDSHIPS })
    : counted(`outlook.${who}.falls`, count);
}

/** How many hardships in a row make it more likely than not that a rested character is down. */
function hardshipsToFall({ rested, hardship }: Member): number {
  const { steps } = forecast(rested, Array(MOST_HARDSHIPS).fill(hardship));
  return steps.findIndex(({ everDown }) => everDown >= 0.5) + 1 || Number.POSITIVE_INFINITY;
}
