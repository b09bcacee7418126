// What a card or the panel says about one character's march.

import { status } from "stamina-engine/slim";
import { describe, marchLength, t as uiText } from "stamina-ui/text";
import { t } from "../foundry/text.js";
import type { Marched } from "../log/entry.js";
import { actionsOf, type PlayedEntry } from "../log/history.js";

export function marchTitle(played: PlayedEntry, { legs, unit }: Marched): string {
  const poorly = actionsOf(played).some(
    ({ action }) => action.type === "exert" && !action.handledWell,
  );
  return t(poorly ? "march.titlePoorly" : "march.title", { length: marchLength(legs, unit) });
}

/** A line that says on which leg the character fell, or none. */
export function fallOf({ after }: PlayedEntry, { legs, planned, unit }: Marched): string[] {
  if (!status(after.character).down) return [];
  const leg = uiText(`march.leg.${unit}`, { leg: legs });
  return [t(legs < planned ? "march.stopped" : "march.fell", { leg, planned })];
}

/** Joins two lines, with a dot between them if the first is no sentence. */
const joined = (text: string, line: string): string =>
  `${text}${/\p{Sentence_Terminal}$/u.test(text) ? " " : " · "}${line}`;

/** A line for each leg. A leg ends with its hardship, or with a failed save before that. */
export function legLines({ results, after }: PlayedEntry): string[] {
  const { ruleset } = after.character.sheet;
  const legs: string[][] = [[]];
  for (const { recorded, events } of results) {
    // Only the first leg says how its cost is made up, since that is the same for all.
    const told = events.map((event) =>
      event.type === "exerted" && legs.length > 1 ? { ...event, encumbrance: 0 } : event,
    );
    legs.at(-1)?.push(...describe(recorded.action, told, { ruleset }).lines);
    if (recorded.action.type === "exert") legs.push([]);
  }
  return legs.filter((lines) => lines.length > 0).map((lines) => lines.reduce(joined));
}
