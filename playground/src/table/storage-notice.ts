import { html, nothing } from "lit";
import type { PartyStore } from "../party/store.js";
import { openDialog } from "./dialog.js";
import { download } from "./transfer.js";

/** Says so whenever what is on screen is not being saved. */
export function storageNotice(store: PartyStore) {
  const { unreadable, unsaved } = store;
  if (unreadable) {
    const keep = () => download("stamina-party-unreadable.json", unreadable.text);
    const discard = () =>
      openDialog({
        title: "Discard the saved party?",
        body: () => html`<p>The party on screen will be saved over it. This cannot be undone.</p>`,
        submit: "Discard",
        onSubmit: () => void store.discardUnreadable(),
      });
    return html`<div class="notice">
      <p role="alert">
        <b>The party saved in this browser cannot be opened:</b> ${unreadable.cause}.
        It is left as it is, so what you do here is not being saved.
      </p>
      <button @click=${keep}>Download it</button>
      <button @click=${discard}>Discard it…</button>
    </div>`;
  }
  if (!unsaved) return nothing;
  return html`<div class="notice">
    <p role="alert"><b>This browser is not saving the party.</b> Export it before you leave. (${unsaved})</p>
  </div>`;
}
