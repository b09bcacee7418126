// The rules window's preview of the party's numbers under the rules being chosen.

import { html, nothing } from "lit";
import { gaugeName, t as uiText } from "stamina-ui/text";
import { type ActorState, previewState, stateOf } from "../actor/state.js";
import type { Creature } from "../adapter/adapter.js";
import { ownHp } from "../adapter/creature.js";
import { type Rules, worldRules } from "../adapter/settings.js";
import { t } from "../foundry/text.js";
import { type Gauge, shareOf } from "../log/hit-points.js";
import { has } from "../log/traits.js";
import { party } from "../party/party.js";
import { leftOut } from "./left-out.js";
import { outlook } from "./rules-outlook.js";

const MAXIMA = { hp: "maxHp", stamina: "maxStamina", surges: "maxSurges" } as const;

const outOf = ({ value, max }: Gauge) => uiText("status.of", { value, max });

export function table(caption: string, headings: string[], rows: (string | number)[][]) {
  return html`<table>
    <caption>${caption}</caption>
    <thead><tr>${headings.map((text) => html`<th scope="col">${text}</th>`)}</tr></thead>
    <tbody>
      ${rows.map(
        ([name, ...cells]) => html`<tr>
          <th scope="row"><span class="stamina-name">${name}</span></th>
          ${cells.map((cell) => html`<td>${cell}</td>`)}
        </tr>`,
      )}
    </tbody>
  </table>`;
}

/** The hit points that an actor sheet shows now, under the world's present rules. */
const onSheet = (actor: Actor, creature: Creature): Gauge =>
  stateOf(actor)?.shown ?? { value: ownHp(creature), max: creature.sheet.hitPoints };

const partyTable = (more: string[], rows: string[][]) =>
  table(t("rules.party"), [t("rules.character"), t("rules.now"), t("rules.then"), ...more], rows);

export function partyPreview(rules: Rules) {
  const { ruleset } = rules;
  if (ruleset === "off") return worldRules().ruleset === "off" ? nothing : offPreview();
  const members = party().flatMap((actor): [Actor, ActorState][] => {
    const found = previewState(actor, rules);
    return found && !("problem" in found) ? [[actor, found]] : [];
  });
  const reasons = leftOut((actor) => previewState(actor, rules));
  const sentence = (of: typeof members) =>
    html`<p class="stamina-outlook" role="status">${outlook({ ...rules, ruleset }, of)}</p>`;
  if (members.length === 0) return reasons.length > 0 ? reasons : sentence([]);

  const { soaks } = has({ ruleset });
  const pools = (["hp", "stamina", "surges"] as const).filter((pool) =>
    pool === "hp" ? soaks : members[0]?.[1].status[pool] !== null,
  );
  const rows = members.map(([actor, { creature, shown, status }]) => [
    actor.name,
    outOf(onSheet(actor, creature)),
    outOf(shown),
    ...pools.map((pool) => outOf({ value: status[pool] ?? 0, max: status[MAXIMA[pool]] ?? 0 })),
  ]);
  const headings = pools.map((pool) => gaugeName(pool, ruleset));
  const spent = members
    .filter(
      ([actor, { status }]) =>
        status.condition === "spent" && stateOf(actor)?.status.condition !== "spent",
    )
    .map(([{ name }]) => html`<p>${t("rules.spent", { name })}</p>`);
  return html`${sentence(members)} ${partyTable(headings, rows)}
    ${soaks ? html`<p class="stamina-hint stamina-aside">${t("rules.oneNumber")}</p>` : nothing} ${spent} ${reasons}`;
}

function offPreview() {
  const rows = party().flatMap((actor) => {
    const state = stateOf(actor);
    if (!state) return [];
    const { shown, sheet } = state;
    const own = { value: shareOf(shown, sheet.hitPoints), max: sheet.hitPoints };
    return [[actor.name, outOf(shown), outOf(own)]];
  });
  return rows.length > 0 ? partyTable([], rows) : nothing;
}
