// The dialogs that deal damage or healing: to one member in two taps, or to several at once.

import { html, type TemplateResult } from "lit";
import { parseAmount, t } from "stamina-ui/text";
import type { Member, Party } from "../party/model.js";
import { act, heal, hit } from "../party/play.js";
import type { PartyStore } from "../party/store.js";
import { living, type Roller } from "../party/turn.js";
import { Boxes } from "./boxes.js";
import { openDialog } from "./dialog.js";
import { perform } from "./own-dice.js";
import { chipFor, roster } from "./roster.js";

interface AmountForm {
  title: string;
  hint: string;
  /** Draws whatever follows the box for the amount. */
  more?(redraw: () => void): TemplateResult;
  deal(type: "damage" | "heal", amount: number | string, party: Party, roller: Roller): Party;
}

function askAmount(store: PartyStore, { title, hint, more, deal }: AmountForm): void {
  const boxes = new Boxes();
  const dealing = (type: "damage" | "heal") => () => {
    const amount = boxes.read("amount", parseAmount);
    if (amount === undefined) return false;
    return perform(store, (party, roller) => deal(type, amount, party, roller));
  };
  openDialog({
    title,
    body: (redraw) =>
      html`${boxes.box("amount", t("field.amount"), redraw, { hint })}${more?.(redraw)}`,
    submit: t("submit.damage"),
    onSubmit: dealing("damage"),
    extra: { label: t("action.heal"), onClick: dealing("heal") },
  });
}

export function openHitOn(store: PartyStore, { id, name }: Member): void {
  askAmount(store, {
    title: t("table.hit.one", { name }),
    hint: t("table.hit.oneHint"),
    deal: (type, amount, party, roller) => act(party, id, { type, amount }, roller),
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
    deal(type, amount, party, roller) {
      const plan = { amount, absent: [...absent] };
      return type === "heal"
        ? heal(party, plan, roller)
        : hit(party, { ...plan, saved: [...saved] }, roller);
    },
  });
}
