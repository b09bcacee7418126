import { html } from "lit";
import { parseAmount, t } from "stamina-ui/text";
import { hit } from "../party/play.js";
import type { PartyStore } from "../party/store.js";
import { living } from "../party/turn.js";
import { Boxes } from "./boxes.js";
import { openDialog } from "./dialog.js";
import { perform } from "./own-dice.js";
import { chipFor, roster } from "./roster.js";

/** Opens the dialog for one hit on several members, with half damage for those who saved. */
export function openHit(store: PartyStore): void {
  const [absent, saved] = [new Set<number>(), new Set<number>()];
  const boxes = new Boxes();
  openDialog({
    title: t("table.hit.title"),
    body: (redraw) => html`
      ${boxes.box("amount", t("field.amount"), redraw, { hint: t("table.hit.hint") })}
      ${roster({ members: living(store.party), absent, redraw, control: chipFor(t("table.hit.saved"), saved, redraw) })}`,
    submit: t("submit.damage"),
    onSubmit() {
      const amount = boxes.read("amount", parseAmount);
      if (amount === undefined) return false;
      const plan = { amount, absent: [...absent], saved: [...saved] };
      return perform(store, (party, roller) => hit(party, plan, roller));
    },
  });
}
