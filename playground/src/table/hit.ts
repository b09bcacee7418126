// The dialogs that deal damage or healing: to one member in two taps, or to several at once.

import { html, type TemplateResult } from "lit";
import { parseAmount, t } from "stamina-ui/text";
import type { Member, Party } from "../party/model.js";
import { memberOf } from "../party/party.js";
import { type HitPlan, heal, hit } from "../party/play.js";
import type { PartyStore } from "../party/store.js";
import { living } from "../party/turn.js";
import { Boxes } from "./boxes.js";
import { openDialog } from "./dialog.js";
import { perform } from "./own-dice.js";
import { chipFor, roster } from "./roster.js";

interface AmountForm {
  title: string;
  hint: string;
  /** Draws whatever follows the box for the amount. */
  more?(redraw: () => void): TemplateResult;
  targets(party: Party): Omit<HitPlan, "amount">;
}

function askAmount(store: PartyStore, { title, hint, more, targets }: AmountForm): void {
  const boxes = new Boxes();
  const dealing = (deal: typeof hit) => () => {
    const amount = boxes.read("amount", parseAmount);
    if (amount === undefined) return false;
    return perform(store, (party, roller) => deal(party, { amount, ...targets(party) }, roller));
  };
  openDialog({
    title,
    body: (redraw) =>
      html`${boxes.box("amount", t("field.amount"), redraw, { hint })}${more?.(redraw)}`,
    submit: t("submit.damage"),
    onSubmit: dealing(hit),
    extra: { label: t("action.heal"), onClick: dealing(heal) },
  });
}

export function openHitOn(store: PartyStore, { id, name }: Member): void {
  askAmount(store, {
    title: t("table.hit.one", { name }),
    hint: t("table.hit.oneHint"),
    targets(party) {
      const target = memberOf(party, id);
      return { absent: party.members.flatMap((one) => (one === target ? [] : one.id)), saved: [] };
    },
  });
}

/** Opens the dialog for one amount on several members, with half damage for those who saved. */
export function openHit(store: PartyStore): void {
  const [absent, saved] = [new Set<number>(), new Set<number>()];
  askAmount(store, {
    title: t("table.hit.title"),
    hint: t("table.hit.hint"),
    more: (redraw) =>
      roster({
        members: living(store.party),
        absent,
        redraw,
        control: chipFor(t("table.hit.saved"), saved, redraw),
      }),
    targets: () => ({ absent: [...absent], saved: [...saved] }),
  });
}
