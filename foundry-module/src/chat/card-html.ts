// The HTML of a card. It is stored in the message, so it must read well without the module too.

import { t as uiText } from "stamina-ui/text";
import { counted } from "../foundry/text.js";
import type { RowText } from "./card-text.js";
import type { Picture } from "./change.js";

/** A word joiner, which shows as nothing. */
const JOINER = "\u2060";

/**
 * Escapes text for a message. Joiners keep Foundry from turning `[[1d20]]`, `@UUID[...]` and web
 * addresses into rolls and links.
 */
const asText = (text: string): string =>
  foundry.utils.escapeHTML(text.replace(/\[|:(?=\/\/)|(?<=www)\./gi, `${JOINER}$&`));

const list = (tag: "ul" | "ol", items: string[] = []): string =>
  items.length > 0
    ? `<${tag}>${items.map((item) => `<li>${asText(item)}</li>`).join("")}</${tag}>`
    : "";

/** A row that asks for something, such as a save, and so has nothing folded away. */
export function noticeHtml({ name, title, lines }: RowText): string {
  const heading = `<span><strong>${asText(name)}</strong> ${asText(title)}</span>`;
  return `<div class="stamina-heading">${heading}</div>${list("ul", lines)}`;
}

/** An entry's row: one line, which opens to show the working. */
export function entryHtml(text: RowText): string {
  const { name, title, lines, detail, picture, condition, result, reminder } = text;
  const line = [
    `<strong>${asText(name)}</strong>`,
    `<span class="stamina-title">${asText(title)}</span>`,
    condition &&
      `<b class="stamina-condition stamina-${asText(condition)}">${asText(uiText(`condition.${condition}`))}</b>`,
    picture && pictureHtml(picture),
    result && `<span class="stamina-amount">${asText(result)}</span>`,
  ];
  const summary = `<summary>${line.filter(Boolean).join(" ")}</summary>`;
  const folded = `<details>${summary}${list("ul", lines)}${list("ol", detail)}</details>`;
  return folded + (reminder ? `<p>${asText(reminder)}</p>` : "");
}

/** A late row's picture is read from its message's flags, so its names are escaped too. */
function pictureHtml({ bars, by, of }: Picture): string {
  const drawn = bars.map(({ pool, from, to }) => {
    const kept = `<span style="width:${Math.min(from, to)}%"></span>`;
    const moved = `<span class="stamina-${to < from ? "lost" : "gained"}" style="width:${Math.abs(to - from)}%"></span>`;
    return `<span class="stamina-pool-${asText(pool)}">${kept}${from === to ? "" : moved}</span>`;
  });
  const signed = `${by < 0 ? "−" : "+"}${Math.abs(by)}`;
  const amount = of === "hp" ? signed : counted(`card.${of}`, Math.abs(by), { signed });
  const number = `<span class="stamina-amount">${asText(amount)}</span>`;
  return `<span class="stamina-picture" aria-hidden="true">${drawn.join("")}</span> ${number}`;
}

export const cardHtml = (rows: string[]): string =>
  `<div class="stamina-card">${rows.map((row) => `<div class="stamina-row">${row}</div>`).join("")}</div>`;
