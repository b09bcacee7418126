// The Table's menu: rations, the rules, import, export and starting a new party.

import { html, nothing } from "lit";
import { t } from "stamina-ui/text";
import { offlineStatus } from "../offline/persistence.js";
import type { PartyStore } from "../party/store.js";
import { fieldLabel, rulesName } from "../party/words.js";
import { openLiveDialog } from "./live-dialog.js";
import { ownDiceSwitch } from "./own-dice.js";
import { openRations } from "./rations-dialog.js";
import { openHouseRules, openStart } from "./rules-dialogs.js";
import { openRuleset, rulesetsOf } from "./ruleset-dialog.js";
import { chooseFiles, exportParty } from "./transfer.js";

export function openMenu(store: PartyStore): void {
  let state = "";
  const item = (label: string, hint: string, open: (store: PartyStore) => void) => {
    const choose = () => {
      dialog.close();
      open(store);
    };
    return html`<button type="button" @click=${choose}><b>${label}</b> <span class="hint">${hint}</span></button>`;
  };
  const dialog = openLiveDialog(store, {
    title: t("table.menu.title"),
    body: () => html`${ownDiceSwitch(store)}
      <div class="menu">
        ${store.party.members.length > 0 ? item(fieldLabel("rations"), t("table.menu.rationsHint"), openRations) : nothing}
        ${item(t("table.deed.rules"), rulesName(store.party.houseRules), openHouseRules)}
        ${store.party.members.length > 0 ? item(fieldLabel("ruleset"), rulesetsOf(store.party), openRuleset) : nothing}
        ${item(t("table.import.open"), t("table.menu.importHint"), chooseFiles)}
        ${item(t("table.menu.export"), t("table.menu.exportHint"), ({ party }) => exportParty(party))}
        ${item(t("table.start.title"), t("table.menu.startHint"), openStart)}
      </div>
      <p class="hint">${state}</p>`,
  });
  offlineStatus().then((text) => {
    state = text;
    dialog.redraw();
  });
}
