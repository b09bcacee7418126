// Parties and actors going to and coming from files.

import { html } from "lit";
import { errorLine } from "stamina-ui/kit";
import { describeError, t } from "stamina-ui/text";
import { writeParty } from "../party/file.js";
import { limitReplaced, replace } from "../party/history.js";
import { readImport } from "../party/import.js";
import type { Party } from "../party/model.js";
import type { PartyStore } from "../party/store.js";
import { rulesName } from "../party/words.js";
import { openCharacterDialog } from "./character-dialog.js";
import { openDialog } from "./dialog.js";
import { ownRulesNotice } from "./rules-dialogs.js";

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Some browsers are still reading the blob when `click` returns, so it is released later.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Downloads the party, without the earlier parties that its log keeps for undo. */
export function exportParty(party: Party): void {
  download("stamina-party.json", `${writeParty(limitReplaced(party, 0), 2)}\n`);
}

function offerParty(store: PartyStore, file: string, incoming: Party): Promise<boolean> {
  const names = incoming.members.map(({ name }) => name).join(", ") || t("table.import.nobody");
  const rules = rulesName(incoming.houseRules);
  return openDialog({
    title: t("table.import.title"),
    body: () => html`<p>${t("table.import.holds", { file, names, rules })}</p>
      ${ownRulesNotice(incoming)}
      <p class="hint">${t("table.replaces")}</p>`,
    submit: t("table.import.submit"),
    onSubmit: () => store.update((party) => replace(party, { type: "import", file }, incoming)),
  }).done;
}

/**
 * Reads a file, and opens the dialog that imports it or explains its error. Resolves when that
 * dialog closes.
 */
async function importFile(store: PartyStore, file: File): Promise<unknown> {
  try {
    const { party, actor } = await readImport(file);
    return party ? offerParty(store, file.name, party) : openCharacterDialog(store, { actor });
  } catch (error) {
    const cause = t("table.import.failed", { file: file.name, cause: describeError(error) });
    return openDialog({
      title: t("table.import.failedTitle"),
      body: () => html`${errorLine(cause)}`,
    }).done;
  }
}

export function chooseFiles(store: PartyStore): void {
  const picker = document.querySelector<HTMLInputElement>("#files");
  if (!picker) return;
  picker.onchange = async () => {
    const files = [...(picker.files ?? [])];
    // Clearing the input makes it fire `change` even if the same file is chosen again.
    picker.value = "";
    for (const file of files) await importFile(store, file);
  };
  picker.click();
}
