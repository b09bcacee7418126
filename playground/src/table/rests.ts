// The dialogs for a halt and for a camp.

import { html, nothing } from "lit";
import { diceFor, type SurgeSource, status } from "stamina-engine/slim";
import { counted, listOf, parseWhole, t } from "stamina-ui/text";
import { nightHealsAll, readHitDice, SURGE } from "../party/actions.js";
import { lastDeed } from "../party/history.js";
import type { Camp, Member, Party } from "../party/model.js";
import { type CampPlan, halt, hasSurges, hungryIn, makeCamp } from "../party/play.js";
import type { PartyStore } from "../party/store.js";
import { living } from "../party/turn.js";
import { Boxes, chips, options, tickBox } from "./boxes.js";
import { openDialog } from "./dialog.js";
import { perform } from "./own-dice.js";
import { type Row, roster } from "./roster.js";

const SURGE_COUNTS = [0, 1, 2, 3];
const SOURCES: SurgeSource[] = ["ration", "beauty", "social"];

function gainsBySurge({ character }: Member): boolean {
  try {
    return !!diceFor(character, SURGE);
  } catch {
    return false;
  }
}

function haltDetail({ character }: Member): string {
  const { hp, maxHp, surges, stamina, maxStamina } = status(character);
  if (surges !== null) return counted("table.halt.surges", surges, { hp, maxHp });
  return t("table.halt.stamina", { stamina, maxStamina });
}

export function openHalt(store: PartyStore): void {
  const members = living(store.party);
  const absent = new Set<number>();
  const surges = Object.fromEntries(members.map((one) => [one.id, Number(gainsBySurge(one))]));
  const boxes = new Boxes({ hours: "1" });
  let source: SurgeSource = "ration";

  const counter = (redraw: () => void) => (row: Row, one?: Member) => {
    if (one && !hasSurges(one))
      return boxes.box(`hit-dice-${one.id}`, t("table.halt.hitDice"), redraw, {
        placeholder: t("table.halt.noHitDice"),
      });
    const ids = row.members.filter(hasSurges).map(({ id }) => id);
    if (ids.length === 0) return nothing;
    const counts = new Set(ids.map((id) => surges[id]));
    return html`<div class="choices counts" role="radiogroup" aria-label=${t("gauge.surges")}>${chips(
      {
        name: `surges-${row.name}`,
        values: SURGE_COUNTS,
        label: String,
        chosen: counts.size === 1 ? ([...counts][0] ?? 0) : -1,
        onChoose(count) {
          for (const id of ids) surges[id] = count;
          redraw();
        },
      },
    )}</div>`;
  };

  const sources = (redraw: () => void) =>
    options(t("field.source"), {
      name: "source",
      values: SOURCES,
      label: (each) => t(`source.${each}`),
      chosen: source,
      onChoose(chosen) {
        source = chosen;
        redraw();
      },
    });

  const [surging, resting] = [members.some(hasSurges), !members.every(hasSurges)];
  openDialog({
    title: t("table.halt.title"),
    body: (redraw) => html`
      ${surging ? html`<p class="hint">${t("table.halt.hint")}</p>` : nothing}
      ${roster({ members, absent, redraw, control: counter(redraw), detail: haltDetail })}
      ${surging && !store.party.houseRules.surgesNeedRations ? sources(redraw) : nothing}
      ${surging ? boxes.box("description", t("field.description"), redraw, { placeholder: SURGE.description }) : nothing}
      ${resting ? boxes.box("hours", t(surging ? "table.halt.othersHours" : "table.halt.hours"), redraw, { digits: true }) : nothing}`,
    submit: t("table.halt.submit"),
    onSubmit() {
      const hours = boxes.read("hours", (text) => parseWhole(text, { min: 1 }));
      const rolls = members
        .filter(({ id }) => !absent.has(id))
        .map(({ id }) => [id, boxes.read(`hit-dice-${id}`, readHitDice)] as const);
      if (!hours || rolls.some(([, roll]) => roll === undefined)) return false;
      const hitDice = Object.fromEntries(rolls);
      const description = boxes.texts.description?.trim() || SURGE.description;
      const plan = { absent: [...absent], hours, surges, hitDice, source, description };
      return perform(store, (party, roller) => halt(party, plan, roller));
    },
  });
}

const countsRations = ({ rations }: Member) => rations !== undefined;

function foodOutlook(party: Party, plan: CampPlan): string {
  if (!plan.eats) return t("table.camp.uncounted");
  const hungry = hungryIn(party, plan).map(({ name }) => name);
  if (hungry.length === 0) return t("table.camp.fed");
  return counted("table.camp.hungry", hungry.length, { names: listOf(hungry) });
}

export function openCamp(store: PartyStore): void {
  const members = living(store.party);
  const absent = new Set<number>();
  const { heals = nightHealsAll(store.party.houseRules), eats = true } =
    lastDeed(store.party, "camp") ?? {};
  const counting = members.some(countsRations);
  const night: Camp = { poorly: false, heals, ...(counting && { eats }) };
  const plan = () => ({ ...night, absent: [...absent] });
  const set = (redraw: () => void, part: keyof Camp) => (value: boolean) => {
    night[part] = value;
    redraw();
  };
  const detail = ({ rations }: Member) =>
    rations === undefined ? "" : counted("table.camp.rations", rations);
  openDialog({
    title: t("table.camp.title"),
    body: (redraw) => html`
      ${options(
        t("table.camp.night"),
        {
          name: "night",
          values: [false, true],
          label: (poorly) => t(poorly ? "action.badCamp" : "table.camp.good"),
          chosen: night.poorly,
          onChoose: set(redraw, "poorly"),
        },
        night.poorly && t("table.camp.badHint"),
      )}
      <div>
        ${counting ? tickBox(t("table.camp.eats"), !!night.eats, set(redraw, "eats")) : nothing}
        ${members.some(hasSurges) ? tickBox(t(members.every(hasSurges) ? "table.camp.heals" : "table.camp.healsSome"), night.heals, set(redraw, "heals")) : nothing}
        ${roster({ members, absent, redraw, detail })}
      </div>`,
    ...(counting && { outlook: () => foodOutlook(store.party, plan()) }),
    submit: t("action.sleep"),
    onSubmit: () => store.update((party) => makeCamp(party, plan())),
  });
}
