// What a card or the panel says about one character's march.

import { type Event, status } from "stamina-engine/slim";
import { describe, describeExtent, describePlace, marchLength } from "stamina-ui/text";
import { counted, t } from "../foundry/text.js";
import type { Marched } from "../log/entry.js";
import { actionsOf, type PlayedEntry } from "../log/history.js";
import type { ActionResult } from "../log/play-action.js";

const isHour = ({ recorded }: ActionResult): boolean => recorded.action.type === "travel";

/** Whether a march is hours of travel, and not a row of hardships. */
const isTravel = ({ results }: PlayedEntry): boolean => results.some(isHour);

/** How far a march had gone by the end of an hour. */
const extentBy = ({ hexes = [] }: Marched, hours: number) => ({
  hours,
  hexes: Math.max(0, ...hexes.slice(0, hours)),
  hardships: 0,
  halts: 0,
});

export function marchTitle(played: PlayedEntry, march: Marched): string {
  const { legs, unit } = march;
  const poorly = actionsOf(played).some(({ action }) => {
    const isHard = action.type === "exert" || (action.type === "travel" && action.hard);
    return isHard && !action.handledWell;
  });
  const length = isTravel(played) ? describeExtent(extentBy(march, legs)) : marchLength(legs, unit);
  const title = t(poorly ? "march.titlePoorly" : "march.title", { length });
  const forced = played.results
    .filter(isHour)
    .findIndex(({ events }) => events.some(({ type }) => type === "forcedMarch"));
  return forced < 0 ? title : t("march.titleForced", { title, hour: forced + 1 });
}

/** A sentence on where the character fell. It is blank for one who did not. */
function fallOf(played: PlayedEntry, march: Marched): string {
  if (!status(played.after.character).down) return "";
  const { legs, planned, unit } = march;
  const [place, length] = [
    isTravel(played) ? describePlace(extentBy(march, legs)) : t(`march.place.${unit}`, { legs }),
    marchLength(planned - legs, unit),
  ];
  return t(legs < planned ? "march.stopped" : "march.fell", { place, length });
}

/** Joins two lines, with a dot between them if the first is no sentence. */
const joined = (text: string, line: string): string =>
  `${text}${/\p{Sentence_Terminal}$/u.test(text) ? " " : " · "}${line}`;

/**
 * The lines of each of a march's actions. What is the same for all is said once: how a cost is made
 * up, and that the march is forced. An action with nothing to tell but its time has no lines.
 */
function linesOfEach({ results, after }: PlayedEntry): string[][] {
  const { ruleset } = after.character.sheet;
  const said = new Set<Event["type"]>();
  return results.map(({ recorded, events }) => {
    const told = events.flatMap((event) => {
      const again = said.has(event.type);
      said.add(event.type);
      if (event.type === "timePassed" || (again && event.type === "forcedMarch")) return [];
      return again && event.type === "exerted" ? { ...event, encumbrance: 0 } : event;
    });
    return told.length > 0 ? describe(recorded.action, told, { ruleset }).lines : [];
  });
}

/** A line for each hardship of a row. It ends with its `exert`, or with a failed save before that. */
function hardshipLines(played: PlayedEntry): string[] {
  const legs: string[][] = [[]];
  for (const [at, lines] of linesOfEach(played).entries()) {
    legs.at(-1)?.push(...lines);
    if (played.results[at]?.recorded.action.type === "exert") legs.push([]);
  }
  return legs.filter((lines) => lines.length > 0).map((lines) => lines.reduce(joined));
}

/** A line for each hour that cost something, and for each halt that gave something back. */
function travelLines(played: PlayedEntry): string[] {
  return linesOfEach(played).flatMap((lines, at) => {
    if (lines.length === 0) return [];
    const { results } = played;
    const hour = results.slice(0, at + 1).filter(isHour).length;
    const key = results[at]?.recorded.action.type === "travel" ? "march.hour" : "march.halt";
    return t(key, { hour, text: lines.reduce(joined) });
  });
}

/** The parts of a march's row that follow `totals`, the lines on what it changed in all. */
export function marchText(played: PlayedEntry, march: Marched, totals: string[]) {
  const surges = played.results.filter(
    ({ events, recorded }) => recorded.action.type === "surge" && events.length > 0,
  );
  const spent = surges.length > 0 ? counted("march.surges", surges.length) : "";
  const reminder = `${spent} ${fallOf(played, march)}`.trim();
  return isTravel(played)
    ? { lines: [...totals, ...travelLines(played)], reminder }
    : { lines: totals, detail: hardshipLines(played), reminder };
}
