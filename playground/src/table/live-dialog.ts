import type { PartyStore } from "../party/store.js";
import { type Dialog, type DialogOptions, openDialog } from "./dialog.js";

/** A dialog that is redrawn whenever the party changes, in this tab or another. */
export function openLiveDialog(store: PartyStore, options: DialogOptions): Dialog {
  const dialog = openDialog(options);
  store.addEventListener("change", dialog.redraw);
  dialog.done.then(() => store.removeEventListener("change", dialog.redraw));
  return dialog;
}
