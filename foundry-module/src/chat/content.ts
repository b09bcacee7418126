// The HTML of cards. A message is stored as text and reaches every client, whispered or not.

import { describe, titleOf } from "../../../ui/src/text.js";
import type { Entry } from "../actor/ledger.js";
import { t } from "../foundry/text.js";
import { playEntry } from "../play/history.js";

/** A word joiner, which shows as nothing. */
const JOINER = "\u2060";

/** Foundry turns `[[1d20]]`, `@UUID[...]` and addresses in a message into rolls and links. */
export const asText = (text: string): string =>
  foundry.utils.escapeHTML(text.replace(/\[|:(?=\/\/)|(?<=www)\./gi, `${JOINER}$&`));

export const entryTitle = ({ steps }: Entry): string =>
  steps.map(({ action }) => titleOf(action)).join(", ");

export function entryLines(entry: Entry, hideTotals = false): string[] {
  const lines = playEntry(entry).workings.flatMap(({ action, events, soaked }) => {
    const working = describe(action, events, { hideTotals }).lines;
    if (soaked === 0 || action.type !== "damage") return working;
    const hit = t(hideTotals ? "card.hit" : "card.soaked", { amount: action.amount, soaked });
    // The first line of the working gives only what reached the rules.
    return soaked === action.amount ? [hit] : [hit, ...working.slice(1)];
  });
  return entry.note ? [entry.note, ...lines] : lines;
}

export function rowHtml(name: string, title: string, lines: string[]): string {
  const items = lines.map((line) => `<li>${asText(line)}</li>`).join("");
  const heading = `<span><strong>${asText(name)}</strong> ${asText(title)}</span>`;
  return `<div class="stamina-heading">${heading}</div>${items && `<ul>${items}</ul>`}`;
}

export const cardHtml = (rows: string[]): string =>
  `<div class="stamina-card">${rows.map((row) => `<div class="stamina-row">${row}</div>`).join("")}</div>`;
