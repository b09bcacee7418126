import { html, nothing } from "lit";
import { t } from "stamina-ui/text";
import type { PartyStore } from "../party/store.js";
import { confirmHarm } from "./dialog.js";
import { download, exportParty } from "./transfer.js";

/** The warning that is shown while the party on screen is not being saved. */
export function storageNotice(store: PartyStore) {
  const { unreadable, unsaved } = store;
  if (unreadable) {
    const keep = () => download("stamina-party-unreadable.json", unreadable.text);
    const discard = async () => {
      const [title, text] = [t("table.storage.discardTitle"), t("table.storage.discardText")];
      if (await confirmHarm(title, text, t("table.storage.discard"))) store.discardUnreadable();
    };
    return html`<div class="notice">
      <p role="alert">${t("table.storage.unreadable", { cause: unreadable.cause })}</p>
      <button @click=${keep}>${t("table.storage.download")}</button>
      <button @click=${discard}>${t("table.storage.discardIt")}</button>
    </div>`;
  }
  if (!unsaved) return nothing;
  return html`<div class="notice">
    <p role="alert">${t("table.storage.unsaved", { cause: unsaved })}</p>
    <button @click=${() => exportParty(store.party)}>${t("table.menu.export")}</button>
  </div>`;
}
