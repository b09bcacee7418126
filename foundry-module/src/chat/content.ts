// The HTML of cards. A message is stored as text and reaches every client, whispered or not.

import { describe, titleOf } from "../../../ui/src/text.js";
import type { Entry, Step } from "../actor/ledger.js";
import { t } from "../foundry/text.js";
import { playEntry } from "../play/history.js";

/** A word joiner, which shows as nothing. */
const JOINER = "\u2060";

/** Foundry turns `[[1d20]]`, `@UUID[...]` and addresses in a message into rolls and links. */
export const asText = (text: string): string =>
  foundry.utils.escapeHTML(text.replace(/\[|:(?=\/\/)|(?<=www)\./gi, `${JOINER}$&`));

/** A surge that a power spends has no source of ours. */
const stepTitle = ({ action, sheet }: Step): string =>
  action.type === "surge" && sheet ? t("card.systemSurge") : titleOf(action);

export const entryTitle = ({ steps }: Entry): string =>
  [...new Set(steps.map(stepTitle))].join(", ");

export function entryLines(entry: Entry, hideTotals = false): string[] {
  const lines = playEntry(entry).workings.flatMap((played) => {
    const { action, events, soaked, belowZero, drain } = played;
    const drained = drain ? [t("card.drained", { drain })] : [];
    if (drain && action.type === "damage" && action.amount === 0) return drained;
    const working = describe(action, events, { hideTotals }).lines;
    if (belowZero && !hideTotals) working.push(t("card.belowZero", belowZero));
    if (soaked === 0 || action.type !== "damage") return [...working, ...drained];
    const hit = t(hideTotals ? "card.hit" : "card.soaked", { amount: action.amount, soaked });
    // The first line of the working gives only what reached the rules.
    return [hit, ...(soaked === action.amount ? [] : working.slice(1)), ...drained];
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
