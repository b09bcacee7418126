// The words and HTML of a card's row, which the panel shows too. The sentence for each event comes
// from `describe` in `ui`.

import { type Character, type Ruleset, status } from "stamina-engine/slim";
import { describe, gaugeName, titleOf, t as uiText } from "stamina-ui/text";
import { Refusal } from "../foundry/refusal.js";
import { t } from "../foundry/text.js";
import type { History, PlayedEntry } from "../log/history.js";
import type { ActionResult } from "../log/play-action.js";
import { isRest } from "../log/rest.js";
import { fallOf, legLines, marchTitle } from "./march-text.js";

/** One actor's row on a card. It is plain text, which must be escaped before it goes into HTML. */
export interface RowText {
  name: string;
  title: string;
  lines: string[];
  /** Numbered steps, which are folded away. */
  detail?: string[];
}

/** A word joiner, which shows as nothing. */
const JOINER = "\u2060";

/**
 * Escapes text for a message. Joiners keep Foundry from turning `[[1d20]]`, `@UUID[...]` and web
 * addresses into rolls and links.
 */
const asText = (text: string): string =>
  foundry.utils.escapeHTML(text.replace(/\[|:(?=\/\/)|(?<=www)\./gi, `${JOINER}$&`));

/**
 * An entry's title, from its actions. A `set` beside another action, and a rest's healing, are left
 * out of it.
 */
function titleOfActions(played: PlayedEntry): string {
  const { results, entry } = played;
  if (entry.march) return marchTitle(played, entry.march);
  const untitled = results.some(({ recorded }) => isRest(recorded.action))
    ? ["set", "heal"]
    : ["set"];
  const actions = results.filter(({ recorded }) => !untitled.includes(recorded.action.type));
  const titled = actions.length > 0 ? actions : results.slice(0, 1);
  return [...new Set(titled.map(({ recorded, events }) => titleOf(recorded.action, events)))].join(
    ", ",
  );
}

/** The lines for one action of an entry. */
function linesOf(
  { recorded: { action, drain, grows }, events }: ActionResult,
  ruleset: Ruleset,
): string[] {
  // A `grows` step has no line. It holds a level, or hit points above the maximum, which the actor
  // sheet does not show.
  if (grows) return [];
  const drained = drain ? [t("card.drained", { drain })] : [];
  if (drain && action.type === "damage" && action.amount === 0) return drained;
  return [...describe(action, events, { ruleset }).lines, ...drained];
}

/** A line for each pool that differs between two characters, and one for a change of condition. */
function totalsOf({ from: before, to: after }: { from: Character; to: Character }): string[] {
  const [was, now] = [status(before), status(after)];
  const totals = (["tempHp", "stamina", "hp", "surges", "marks"] as const)
    .filter((gauge) => was[gauge] !== now[gauge])
    .map((gauge) => {
      const values = { before: was[gauge] ?? 0, after: now[gauge] ?? 0 };
      return uiText("line.changed", { gauge: gaugeName(gauge, now.ruleset), ...values });
    });
  if (was.condition === now.condition) return totals;
  const [from, to] = [uiText(`condition.${was.condition}`), uiText(`condition.${now.condition}`)];
  return [...totals, uiText("line.condition", { before: from, after: to })];
}

/** The title and lines of an entry's row. */
export function textOf({ played: all }: History, played: PlayedEntry): Omit<RowText, "name"> {
  const { entry, refersTo, refusal, restored, before, after } = played;
  const undone = all.find((other) => other.entry.id === refersTo && other !== played);
  if (undone) {
    const lines = restored ? totalsOf(restored) : [];
    return { title: t("card.undone", { title: titleOfActions(undone) }), lines };
  }
  if (entry.march && !refusal) {
    const totals = totalsOf({ from: before.character, to: after.character });
    const lines = [...totals, ...fallOf(played, entry.march)];
    return { title: titleOfActions(played), lines, detail: legLines(played) };
  }
  const lines = refusal
    ? [t("card.void", { reason: Refusal.from(refusal).message })]
    : played.results.flatMap((result) => linesOf(result, after.character.sheet.ruleset));
  return {
    title: titleOfActions(played) || t("card.needless"),
    lines: entry.note ? [entry.note, ...lines] : lines,
  };
}

const listed = (items: string[]): string =>
  items.map((item) => `<li>${asText(item)}</li>`).join("");

export function rowHtml({ name, title, lines, detail }: RowText): string {
  const items = listed(lines);
  const folded = detail
    ? `<details><summary>${asText(t("card.detail"))}</summary><ol>${listed(detail)}</ol></details>`
    : "";
  const heading = `<span><strong>${asText(name)}</strong> ${asText(title)}</span>`;
  return `<div class="stamina-heading">${heading}</div>${items && `<ul>${items}</ul>`}${folded}`;
}

export const cardHtml = (rows: string[]): string =>
  `<div class="stamina-card">${rows.map((row) => `<div class="stamina-row">${row}</div>`).join("")}</div>`;
