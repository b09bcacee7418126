import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { icon } from "stamina-ui/kit";
import { t } from "stamina-ui/text";
import { undoable } from "../party/history.js";
import type { Party, PartyLogEntry } from "../party/model.js";
import { type EntryText, entryName, splitLines, tell } from "../party/words.js";

/** Draws log lines as two paragraphs: what happened, and the numbers that changed. */
export function causesAndChanges(lines: string[]) {
  const { causes, changes } = splitLines(lines);
  return html`${causes && html`<p class="hint">${causes}</p>`}<p class="changes">${changes.map((change) => html`<span>${change}</span> `)}</p>`;
}

export function stepButton(
  way: "undo" | "redo",
  entry: PartyLogEntry | undefined,
  onClick: (entry: PartyLogEntry) => void,
  { worded = true } = {},
) {
  const word = t(`table.log.${way}`);
  const label = entry ? t(`table.log.${way}What`, { what: entryName(entry) }) : word;
  // The button uses `aria-disabled`, so that it keeps the focus when nothing is left to undo or
  // redo.
  return html`<button type="button" class="quiet" aria-label=${label} title=${label} aria-disabled=${!entry}
    @click=${() => entry && onClick(entry)}>${icon(way)}${worded ? word : nothing}</button>`;
}

export const undoneLine = (entry: PartyLogEntry, onRedo: (entry: PartyLogEntry) => void) =>
  html`<div class="entry-head">
    <p>${t("table.log.undone", { what: entryName(entry) })}</p>
    ${stepButton("redo", entry, onRedo)}
  </div>`;

export interface Log {
  party: Party;
  /** How many of the newest entries to show. */
  shown: number;
  onMore(): void;
  onUndo(entry: PartyLogEntry): void;
}

const share = ({ who, lines }: EntryText["parts"][number]) =>
  html`<p>${who}</p><div>${causesAndChanges(lines)}</div>`;

export function logCard({ party, shown, onMore, onUndo }: Log) {
  const open = undoable(party);
  const item = (entry: PartyLogEntry) => {
    const { who, title, lines, parts } = tell(entry);
    return html`<li>
      <div class="entry-head">
        <p>${who ? html`<b>${who}</b> ${title}` : html`<b>${title}</b>`}</p>
        ${open.includes(entry) ? stepButton("undo", entry, onUndo, { worded: false }) : nothing}
      </div>
      ${causesAndChanges(lines)}
      ${parts.length > 0 ? html`<div class="parts">${parts.map(share)}</div>` : nothing}
    </li>`;
  };
  return html`<section class="log card" aria-labelledby="log-title" tabindex="-1">
    <h2 id="log-title">${t("table.log.title")}</h2>
    ${party.log.length === 0 ? html`<p class="hint">${t("table.log.empty")}</p>` : nothing}
    <ol>${repeat(party.log.slice(-shown).reverse(), (entry) => entry, item)}</ol>
    ${party.log.length > shown ? html`<button class="quiet" @click=${onMore}>${t("table.log.older")}</button>` : nothing}
  </section>`;
}
