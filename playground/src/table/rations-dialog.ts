// The whole party's rations in one form, for the day when it buys or finds food.

import { html } from "lit";
import { t } from "stamina-ui/text";
import { restock } from "../party/party.js";
import { rationsText, readRations } from "../party/rations.js";
import type { PartyStore } from "../party/store.js";
import { Boxes } from "./boxes.js";
import { openDialog } from "./dialog.js";

export function openRations(store: PartyStore): void {
  const { members } = store.party;
  const boxOf = (id: number) => `rations-${id}`;
  const boxes = new Boxes(
    Object.fromEntries(members.map((member) => [boxOf(member.id), rationsText(member)])),
  );
  const look = { digits: true, placeholder: t("table.rations.uncounted") };
  openDialog({
    title: t("table.field.rations"),
    body: (redraw) => html`<p class="hint subtitle">${t("table.rations.hint")}</p>
      <div class="boxes">${members.map(({ id, name }) => boxes.box(boxOf(id), name, redraw, look))}</div>`,
    submit: t("table.character.save"),
    onSubmit() {
      // Only what was changed here is saved, since another tab may have made camp meanwhile.
      const changed = members.flatMap(({ id, rations: shown }) => {
        const rations = boxes.read(boxOf(id), readRations);
        return rations === shown ? [] : { id, rations };
      });
      return boxes.problems.size === 0 && store.update((party) => restock(party, changed));
    },
  });
}
