// Says how far a journey goes, and how it is likely to go.

import { status } from "stamina-engine/slim";
import { formatChance } from "../odds.js";
import { counted, listOf, t } from "../translate.js";
import { type Arrival, firstToFall, type Outlook } from "./odds.js";
import { isCarried, type Stage, type Traveller } from "./stages.js";

export type NamedTraveller = Traveller & { name: string };

/** What one of a row of hardships stands for. */
export type MarchUnit = "hour" | "hex" | "stretch";

/** Words a length, such as "8 hours". */
export const marchLength = (count: number, unit: MarchUnit): string =>
  counted(`march.length.${unit}`, count);

/** How far some stages go. A hex counts once it is entered. */
export interface Extent {
  hours: number;
  hexes: number;
  hardships: number;
  halts: number;
}

export function extentOf(stages: readonly Stage[]): Extent {
  const count = (type: Stage["type"]) => stages.filter((stage) => stage.type === type).length;
  const hexes = Math.max(0, ...stages.map((stage) => (stage.type === "hour" && stage.hex) || 0));
  return { hours: count("hour"), hexes, hardships: count("hardship"), halts: count("halt") };
}

/** Words an extent, such as "4 hexes (8 hours)". */
export function describeExtent({ hours, hexes, hardships }: Extent): string {
  if (hours === 0) return counted("journey.hardships", hardships);
  const time = marchLength(hours, "hour");
  if (hexes === 0) return time;
  return t("journey.hexesAndHours", { hexes: marchLength(hexes, "hex"), hours: time });
}

/** Words where an extent ends, such as "hex 5 (hour 9)". */
export function describePlace({ hours: hour, hexes: hex, hardships: hardship }: Extent): string {
  const measure = hex > 0 ? "hex" : hour > 0 ? "hour" : "hardship";
  return t(`journey.place.${measure}`, { hour, hex, hardship });
}

const namesOf = (travellers: readonly NamedTraveller[], type?: Intl.ListFormatType) =>
  listOf(
    travellers.map(({ name }) => name),
    type,
  );

/** The hours until the march is forced for somebody who walks, or infinity if it never is. */
function hoursLeft(travellers: readonly Pick<Traveller, "character">[]): number {
  const walkers = travellers.filter((traveller) => !isCarried(traveller));
  return Math.min(...walkers.map(({ character }) => status(character).marchHoursLeft ?? Infinity));
}

/** Says how many hours the party has left today. It is blank if the house rules set no limit. */
export function describeHoursLeft(travellers: readonly Pick<Traveller, "character">[]): string {
  const hours = hoursLeft(travellers);
  if (hours === Infinity) return "";
  return hours > 0 ? counted("journey.hoursLeft", hours) : t("journey.noHoursLeft");
}

const placeAt = (stages: readonly Stage[], at: number) =>
  describePlace(extentOf(stages.slice(0, at + 1)));

function forcedMarch(walkers: NamedTraveller[], stages: readonly Stage[]): string[] {
  const left = hoursLeft(walkers);
  const at = stages.flatMap(({ type }, index) => (type === "hour" ? index : []))[left];
  if (at === undefined) return [];
  const forced = walkers.filter((walker) => hoursLeft([walker]) === left);
  const isAll = forced.length === walkers.length;
  if (isAll && left === 0) return [t("journey.allForced")];
  const key = isAll ? "journey.forced" : "journey.forcedFor";
  return [t(key, { place: placeAt(stages, at), names: namesOf(forced) })];
}

/** Whether a journey is sure to leave a traveller's hit points, stamina and surges as they are. */
function isUnchanged({ character }: Traveller, arrival: Arrival | undefined): boolean {
  const { hp, stamina } = status(character);
  return (
    !arrival || (arrival.hp === hp && arrival.stamina === stamina && arrival.surgesSpent === 0)
  );
}

function describeState(names: string, arrival: Arrival): string {
  const condition = t(`condition.${arrival.condition}`).toLocaleLowerCase();
  const [stamina, surges] = [Math.round(arrival.stamina ?? 0), Math.round(arrival.surgesSpent)];
  const key = stamina > 0 ? "journey.stateWithStamina" : "journey.state";
  const state = t(key, { names, condition, stamina });
  return surges > 0 ? counted("journey.afterSurges", surges, { state }) : state;
}

/** Says how each is likely to end a journey. Those who end it alike are named together. */
export function describeArrivals(all: { name: string; arrival: Arrival | undefined }[]): string {
  const groups = new Map<string, { names: string[]; arrival: Arrival }>();
  for (const { name, arrival } of all) {
    if (!arrival) continue;
    const { names = [] } = groups.get(describeState("", arrival)) ?? {};
    groups.set(describeState("", arrival), { names: [...names, name], arrival });
  }
  const states = [...groups.values()].map(({ names, arrival }) =>
    describeState(listOf(names), arrival),
  );
  return t("journey.arrival", { states: states.join("; ") });
}

function arrivals(travellers: readonly NamedTraveller[], outlook: Outlook): string {
  const all = travellers.map((one, at) => ({ ...one, arrival: outlook.travellers[at]?.arrival }));
  const isFree = outlook.anyDown.at(-1) === 0 && all.every((one) => isUnchanged(one, one.arrival));
  return isFree ? t("journey.unchanged") : describeArrivals(all);
}

function risk(travellers: readonly NamedTraveller[], stages: readonly Stage[], outlook: Outlook) {
  const { anyDown, likelyStop } = outlook;
  const whole = anyDown.at(-1) ?? 0;
  if (whole === 0) return [t("journey.safe")];
  const first = firstToFall(travellers, outlook);
  const names = namesOf(first, "disjunction");
  const sure = whole === 1 ? "sure" : "risk";
  const key = `journey.${sure}${first.length < travellers.length ? "Of" : ""}` as const;
  const odds = t(key, { chance: formatChance(whole), names });
  if (likelyStop === undefined) return [odds];
  const place = placeAt(stages, likelyStop);
  const isCertain = anyDown[likelyStop] === 1 && !anyDown[likelyStop - 1];
  if (isCertain) return [t("journey.stops", { names: namesOf(first), place })];
  return stages.length > 1 ? [odds, t("journey.likelyBy", { place })] : [odds];
}

/**
 * Says how a day will go: where the march becomes forced, the chance that somebody falls, how each
 * is likely to end it, and who is carried.
 */
export function describeJourney(
  travellers: readonly NamedTraveller[],
  stages: readonly Stage[],
  outlook: Outlook,
): string {
  const carried = travellers.filter(isCarried);
  const walkers = travellers.filter((traveller) => !carried.includes(traveller));
  if (walkers.length === 0) return t("journey.nobody");
  const reached = stages.slice(0, outlook.anyDown.indexOf(1) + 1 || undefined);
  return [
    ...forcedMarch(walkers, reached),
    ...risk(travellers, stages, outlook),
    arrivals(travellers, outlook),
    ...(carried.length > 0
      ? [counted("journey.carried", carried.length, { names: namesOf(carried) })]
      : []),
  ].join(" ");
}
