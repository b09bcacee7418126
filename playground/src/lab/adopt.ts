import { html } from "lit";
import { type HouseRules, type Ruleset, type Status, status } from "stamina-engine/slim";
import { t } from "stamina-ui/text";
import { withChanges } from "../party/changes.js";
import type { Member } from "../party/model.js";
import { ruleNotes } from "../party/notes.js";
import { adoptRules } from "../party/party.js";
import type { PartyStore } from "../party/store.js";
import { noteText } from "../party/words.js";
import { openDialog } from "../table/dialog.js";
import { openRuleset, rulesetsOf } from "../table/ruleset-dialog.js";

export interface StatusMessage {
  text: string;
  warning?: boolean;
}

function gauges(of: Status): Record<string, string | false> {
  return {
    "hit points": `${of.total} of ${of.maxTotal}`,
    stamina: `${of.stamina} of ${of.maxStamina}`,
    body: of.ruleset === "buffer" && `${of.hp} of ${of.maxHp}`,
    surges: `${of.surges} of ${of.maxSurges}`,
    "spell levels left today": `${of.paidLevelsLeft ?? "no limit"}`,
    condition: t(`condition.${of.condition}`),
  };
}

function effect({ name, character }: Member, changed: Member) {
  const now = gauges(status(changed.character));
  const moved = Object.entries(gauges(status(character)))
    .filter(([gauge, was]) => was !== now[gauge])
    .map(([gauge, was]) => `${gauge} ${was} → ${now[gauge]}`);
  return moved.length > 0 ? html`<li><b>${name}:</b> ${moved.join(", ")}</li>` : [];
}

/** Previews what house rules would do to the party. Resolves to whether the user took them. */
function offerRules(store: PartyStore, rules: HouseRules): Promise<boolean> {
  const { party } = store;
  const table = party.houseRules;
  const changes = ruleNotes(table, rules).map(noteText);
  const adopted = adoptRules(party, rules);
  const effects = adopted.members.flatMap((changed, at) =>
    effect(party.members[at] ?? changed, changed),
  );
  return openDialog({
    title: "Use these rules at the table?",
    body: () => html`<div class="preview">
      <h3>Characters</h3>
      ${effects.length > 0 ? html`<ul>${effects}</ul>` : html`<p>Nobody’s numbers change now.</p>`}
      <h3>House rules</h3>
      ${changes.length === 0 ? html`<p>Everyone comes to share the table’s rules.</p>` : ""}
      <ul>${changes.map((change) => html`<li>${change}</li>`)}</ul>
    </div>`,
    submit: "Use them",
    onSubmit: () =>
      store.update((now) => adoptRules(now, withChanges(now.houseRules, table, rules))),
  }).done;
}

/**
 * Offers the Table the Lab's house rules and then its ruleset, each only if it differs. Resolves to
 * what to tell the user, which is nothing if they changed nothing.
 */
export async function useAtTable(
  store: PartyStore,
  rules: HouseRules,
  ruleset: Ruleset,
): Promise<StatusMessage | undefined> {
  const playsIt = () => store.party.members.every((one) => one.character.sheet.ruleset === ruleset);
  const hasRules = adoptRules(store.party, rules) === store.party;
  if (hasRules && playsIt()) return { text: "The table already plays by these rules." };
  if (!hasRules && !(await offerRules(store, rules))) return undefined;
  const switched = !playsIt() && (await openRuleset(store, ruleset));
  if (hasRules && !switched) return undefined;
  if (store.unreadable || store.unsaved) {
    const text = "The rules apply in this tab, but were not saved. The Table says why.";
    return { text, warning: true };
  }
  if (playsIt()) return { text: "The table now plays by these rules." };
  return { text: `The table has these house rules, and plays ${rulesetsOf(store.party)}.` };
}
