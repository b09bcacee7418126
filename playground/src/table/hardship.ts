// A hardship for the party, or a march of many.

import { html, nothing } from "lit";
import {
  describeError,
  describeOutlook,
  formatChance,
  type MarchUnit,
  MOST_LEGS,
  marchLength,
  marchOutlook,
  parseWhole,
  t,
} from "stamina-ui/text";
import { lastDeed } from "../party/history.js";
import { type Hardship, MARCH_UNITS, type Party } from "../party/model.js";
import { living, type MarchPlan, march, marchersOf } from "../party/play.js";
import type { PartyStore } from "../party/store.js";
import { Boxes, options } from "./boxes.js";
import { confirmHarm, openDialog } from "./dialog.js";
import { perform } from "./own-dice.js";
import { chipFor, roster } from "./roster.js";

const lastHardship = (party: Party): Hardship =>
  lastDeed(party, "hardship") ?? { absent: [], poorly: [] };

/** Sums up the hardship that the Hardship button would repeat, such as "4 well, 1 poorly". */
export function hardshipSummary(party: Party): string {
  const marchers = marchersOf(party, lastHardship(party));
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

/** Plays a hardship or a march, asking first if somebody could die. Returns false if cancelled. */
async function endure(store: PartyStore, plan: MarchPlan): Promise<boolean> {
  const marchers = marchersOf(store.party, plan);
  const risks = marchOutlook(marchers, plan.legs).marchers.flatMap(({ dies }, at) =>
    dies > 0
      ? t("table.hardship.mayDie", { name: marchers[at]?.name ?? "", chance: formatChance(dies) })
      : [],
  );
  const agreed =
    risks.length === 0 ||
    (await confirmHarm(t("table.hardship.lethal"), risks.join(" "), t("panel.takeRisk")));
  return agreed && perform(store, (party, roller) => march(party, plan, roller));
}

export function repeatHardship(store: PartyStore): Promise<boolean> {
  const { absent, poorly } = lastHardship(store.party);
  return endure(store, { absent, poorly, legs: 1, unit: "hour" });
}

const readLegs = (text: string) => parseWhole(text.trim() || "1", { min: 1, max: MOST_LEGS });

export function openHardship(store: PartyStore): void {
  const last = lastHardship(store.party);
  const [absent, poorly] = [new Set(last.absent), new Set(last.poorly)];
  const boxes = new Boxes();
  let unit: MarchUnit = lastDeed(store.party, "march")?.unit ?? "hour";
  const planOf = (legs: number) => ({ absent: [...absent], poorly: [...poorly], legs, unit });

  function outlook(redraw: () => void) {
    // This reads a separate `Boxes`, so that a half-typed number shows no error.
    const legs = new Boxes(boxes.texts).read("legs", readLegs);
    if (!legs) return nothing;
    const units = options(t("table.hardship.unit"), {
      name: "unit",
      values: MARCH_UNITS,
      label: (each) => marchLength(legs, each),
      chosen: unit,
      onChoose(chosen) {
        unit = chosen;
        redraw();
      },
    });
    return html`${legs > 1 ? units : nothing}<p class="outlook" aria-live="polite">${odds(legs)}</p>`;
  }

  function odds(legs: number): string {
    try {
      const ahead = marchOutlook(marchersOf(store.party, planOf(legs)), legs);
      if (legs > 1) return describeOutlook(ahead, unit);
      const [standing = 1] = ahead.standing;
      if (standing === 1) return t("table.hardship.safe");
      return t("table.hardship.odds", { chance: formatChance(1 - standing) });
    } catch (error) {
      return describeError(error);
    }
  }

  openDialog({
    title: t("table.hardship.title"),
    body: (redraw) => html`
      ${roster({ members: living(store.party), absent, redraw, control: chipFor(t("handled.poorly"), poorly, redraw) })}
      ${boxes.box("legs", t("table.hardship.legs"), redraw, { placeholder: "1", digits: true, hint: t("table.hardship.legsHint") })}
      ${outlook(redraw)}`,
    submit: t("submit.exert"),
    onSubmit() {
      const legs = boxes.read("legs", readLegs);
      return !!legs && endure(store, planOf(legs));
    },
  });
}
