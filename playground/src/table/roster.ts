// The list in a party action's dialog: who takes part, and one control beside each.

import { html, nothing } from "lit";
import { choice } from "stamina-ui/kit";
import { t } from "stamina-ui/text";
import type { Member } from "../party/model.js";
import { tickBox } from "./boxes.js";

/** A row stands for one member or, at the top, for all of them. */
export interface Row {
  name: string;
  members: Member[];
}

function include(ids: Set<number>, { members }: Row, included: boolean) {
  for (const { id } of members) included ? ids.add(id) : ids.delete(id);
}

/** Makes a control for `roster`: a checkbox that adds a row's members to `ids`, or removes them. */
export const chipFor = (label: string, ids: Set<number>, redraw: () => void) => (row: Row) =>
  choice({
    type: "checkbox",
    name: "chip",
    label,
    checked: row.members.every(({ id }) => ids.has(id)),
    onChange(checked) {
      include(ids, row, checked);
      redraw();
    },
  });

export interface Roster {
  members: Member[];
  absent: Set<number>;
  redraw(): void;
  /**
   * Draws the control beside a row. `one` is the row's member, or undefined in the row for
   * everyone.
   */
  control?(row: Row, one?: Member): unknown;
  detail?(member: Member): string;
}

export function roster({ members, absent, redraw, control, detail }: Roster) {
  const line = (row: Row, one?: Member) => {
    const here = row.members.filter(({ id }) => !absent.has(id));
    const label = html`${row.name}${one && detail ? html`<span class="hint">${detail(one)}</span>` : nothing}`;
    const tick = tickBox(label, here.length === row.members.length, (checked) => {
      include(absent, row, !checked);
      redraw();
    });
    return html`<div class=${one ? "" : "all"} role="group" aria-label=${row.name}>
      ${tick}${here.length > 0 ? control?.({ ...row, members: here }, one) : nothing}
    </div>`;
  };
  return html`<div class="roster">
    ${members.length > 1 ? line({ name: t("table.everyone"), members }) : nothing}
    ${members.map((member) => line({ name: member.name, members: [member] }, member))}
  </div>`;
}
