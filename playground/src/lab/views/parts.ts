// The shape that every answer has, and the table that its details use.

import { html, type nothing, type TemplateResult } from "lit";
import type { Game } from "../odds/day.js";

/** One game's figure, beside the others'. */
export interface Tile {
  game: Game;
  figure: string;
  caption: string;
}

export interface AnswerText {
  headline: string;
  /** What a reader needs to take the headline rightly. */
  notes: (string | false | undefined)[];
  /** What the tiles' figures are. */
  measure: string;
  tiles: Tile[];
  /** Whether the figures are exact or sampled, and how far to trust them. */
  method: string;
  detail: TemplateResult | typeof nothing;
}

export const refusedTile = (game: Game, caption: string): Tile => ({ game, figure: "–", caption });

type Cell = string | TemplateResult;

/** The first cell of a row heads it. A row of two cells has its second run to the end. */
export function table(caption: string, head: string[], rows: Cell[][]) {
  const row = ([first, ...cells]: Cell[]) => {
    const span = cells.length === 1 ? head.length - 1 : 1;
    return html`<tr>
      <th scope="row">${first}</th>
      ${cells.map((cell) => html`<td colspan=${span} class=${span > 1 ? "prose" : ""}>${cell}</td>`)}
    </tr>`;
  };
  return html`<table>
    <caption>${caption}</caption>
    <thead><tr>${head.map((words) => html`<th scope="col">${words}</th>`)}</tr></thead>
    <tbody>${rows.map(row)}</tbody>
  </table>`;
}
