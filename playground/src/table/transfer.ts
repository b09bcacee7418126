// Parties going to and coming from files.

import { html } from "lit";
import { readPartyFile, writeParty } from "../party/file.js";
import type { Party } from "../party/party.js";
import type { PartyStore } from "../party/store.js";
import { openDialog } from "./dialog.js";

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Some browsers are still reading it when `click` returns.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function exportParty(party: Party): void {
  download("stamina-party.json", `${writeParty(party, 2)}\n`);
}

/** Reads the whole file, then asks before it takes the place of the party on screen. */
export async function importParty(store: PartyStore, file: File): Promise<void> {
  const incoming = await readPartyFile(file);
  const names = incoming.members.map(({ name }) => name).join(", ") || "no characters";
  openDialog({
    title: "Replace the party?",
    body: () => html`<p><b>${file.name}</b> holds ${names}.</p>
      <p>It will take the place of the party on screen and its log. This cannot be undone.</p>`,
    submit: "Replace",
    onSubmit: () => void store.update(() => incoming),
    extra: { label: "Export mine first", closes: false, onClick: () => exportParty(store.party) },
  });
}
