// The dialogs for a day's travel and for hardships, and the button that repeats a hardship.

import { html, nothing } from "lit";
import {
  describeError,
  describeHoursLeft,
  describeJourney,
  EASY_DAY,
  formatChance,
  hardships,
  journeyOutlook,
  LONGEST_MARCH,
  parseWhole,
  type Stage,
  stagesOf,
  t,
} from "stamina-ui/text";
import { lastDeed } from "../party/history.js";
import { endure, travel, travellersOf } from "../party/journey.js";
import type { Marchers, Party } from "../party/model.js";
import type { PartyStore } from "../party/store.js";
import { living } from "../party/turn.js";
import { Boxes } from "./boxes.js";
import { confirmHarm } from "./dialog.js";
import { openLiveDialog } from "./live-dialog.js";
import { perform } from "./own-dice.js";
import { chipFor, roster } from "./roster.js";

function lastMarchers(party: Party): Marchers {
  const { absent = [], poorly = [] } = lastDeed(party, "hardship", "hardships", "travel") ?? {};
  return { absent, poorly };
}

/** Sums up the hardship that the Hardship button would repeat, such as "4 well, 1 poorly". */
export function hardshipSummary(party: Party): string {
  const marchers = travellersOf(party, lastMarchers(party));
  const well = marchers.filter(({ handledWell }) => handledWell).length;
  const absent = living(party).length - marchers.length;
  const poorly = marchers.length - well;
  if (absent + poorly === 0) return t("table.hardship.allWell");
  if (absent + well === 0) return t("table.hardship.allPoorly");
  return (["well", "poorly", "absent"] as const)
    .map((how) => [how, { well, poorly, absent }[how]] as const)
    .flatMap(([how, count]) => (count > 0 ? t(`table.hardship.${how}`, { count }) : []))
    .join(", ");
}

/** Asks before stages in which somebody could die. Resolves to whether the party goes ahead. */
async function dares(party: Party, who: Marchers, stages: Stage[]): Promise<boolean> {
  const travellers = travellersOf(party, who);
  const risks = journeyOutlook(travellers, stages).travellers.flatMap(({ dies }, at) =>
    dies > 0
      ? t("table.hardship.mayDie", { name: travellers[at]?.name ?? "", chance: formatChance(dies) })
      : [],
  );
  if (risks.length === 0) return true;
  return confirmHarm(t("table.hardship.lethal"), risks.join(" "), t("panel.takeRisk"));
}

function outlookOf(party: Party, who: Marchers, stages: Stage[]): string {
  const travellers = travellersOf(party, who);
  if (travellers.length === 0) return t("table.error.nobody");
  try {
    return describeJourney(travellers, stages, journeyOutlook(travellers, stages));
  } catch (error) {
    return describeError(error);
  }
}

/** The list of who takes part and who does poorly. It starts from the last choice of them. */
function marchersForm(store: PartyStore) {
  const last = lastMarchers(store.party);
  const [absent, poorly] = [new Set(last.absent), new Set(last.poorly)];
  return {
    chosen: (): Marchers => ({ absent: [...absent], poorly: [...poorly] }),
    draw(redraw: () => void, { anyHard = true } = {}) {
      const chip = chipFor(t("handled.poorly"), poorly, redraw);
      return roster({
        members: living(store.party),
        absent,
        redraw,
        ...(anyHard && { control: chip }),
      });
    },
  };
}

async function meetHardships(store: PartyStore, who: Marchers, count: number): Promise<boolean> {
  if (!(await dares(store.party, who, hardships(count)))) return false;
  return perform(store, (party, roller) => endure(party, { ...who, count }, roller));
}

export const repeatHardship = (store: PartyStore): Promise<boolean> =>
  meetHardships(store, lastMarchers(store.party), 1);

const readCount = (text: string) => parseWhole(text.trim() || "1", { min: 1, max: LONGEST_MARCH });

export function openHardship(store: PartyStore): void {
  const marchers = marchersForm(store);
  const boxes = new Boxes();
  const look = { placeholder: "1", digits: true, hint: t("table.hardship.countHint") };
  openLiveDialog(store, {
    title: t("table.hardship.title"),
    body: (redraw) =>
      html`${marchers.draw(redraw)}${boxes.box("count", t("table.hardship.count"), redraw, look)}`,
    outlook() {
      // This reads a separate `Boxes`, so that a half-typed number shows no error.
      const count = new Boxes(boxes.texts).read("count", readCount);
      return count ? outlookOf(store.party, marchers.chosen(), hardships(count)) : "";
    },
    submit: t("submit.exert"),
    onSubmit() {
      const count = boxes.read("count", readCount);
      return !!count && meetHardships(store, marchers.chosen(), count);
    },
  });
}

export function openTravel(store: PartyStore): void {
  const marchers = marchersForm(store);
  const day = document.createElement("stamina-legs");
  day.value = lastDeed(store.party, "travel")?.legs ?? EASY_DAY;
  openLiveDialog(store, {
    title: t("table.travel.title"),
    body(redraw) {
      const left = describeHoursLeft(travellersOf(store.party, marchers.chosen()));
      return html`${left ? html`<p class="hint subtitle">${left}</p>` : nothing}
        <div @change=${redraw}>${day}</div>
        ${marchers.draw(redraw, { anyHard: day.value.some(({ hard }) => hard) })}`;
    },
    outlook: () => day.problem ?? outlookOf(store.party, marchers.chosen(), stagesOf(day.value)),
    submit: t("table.travel.submit"),
    async onSubmit() {
      const [who, legs] = [marchers.chosen(), day.value];
      if (day.problem || !(await dares(store.party, who, stagesOf(legs)))) return false;
      return perform(store, (party, roller) => travel(party, { ...who, legs }, roller));
    },
  });
}
