import { html } from "lit";
import type { HouseRules } from "stamina-engine/slim";
import { t } from "../../../ui/src/text.js";
import { changedKeys, withChanges } from "../party/changes.js";
import { adoptRules, houseRulesOf, settingText } from "../party/party.js";
import type { PartyStore } from "../party/store.js";
import { openDialog } from "../table/dialog.js";

/** Takes the Lab's rules to the table. It asks first if they replace any that the table has set. */
export function useAtTable(store: PartyStore, rules: HouseRules, done: () => void): void {
  const table = houseRulesOf(store.party);
  const changed = changedKeys(table, rules);
  const adopt = () => {
    store.update((party) => adoptRules(party, withChanges(houseRulesOf(party), table, rules)));
    done();
  };
  if (changed.every((name) => table[name] == null)) {
    adopt();
    return;
  }
  const line = (name: keyof HouseRules) =>
    html`<p><b>${t(`houseRule.${name}.name`)}:</b> ${settingText(table, name)} → ${settingText(rules, name)}</p>`;
  openDialog({
    title: "Replace the table's house rules?",
    body: () => html`${changed.map(line)}`,
    submit: "Replace",
    onSubmit: () => void adopt(),
  });
}
