// The shape that every answer has, and the table that its details use.

import { html, type nothing, type TemplateResult } from "lit";
import type { Game } from "../odds/day.js";

/** One game's result, in the row that compares the games. */
export interface Tile {
  game: Game;
  figure: string;
  caption: string;
}

export interface AnswerText {
  headline: string;
  /** Caveats and figures that go with the headline. */
  notes: (string | false | undefined)[];
  /** The legend above the tiles, which says what their figures measure. */
  measure: string;
  tiles: Tile[];
  /** Whether the figures are exact or sampled, and how far to trust them. */
  method: string;
  detail: TemplateResult | typeof nothing;
}

export const refusedTile = (game: Game, caption: string): Tile => ({ game, figure: "–", caption });

type Cell = string | TemplateResult;

/**
 * Draws a table. Each row's first cell is its header, and in a row of only two cells the second
 * spans the remaining columns.
 */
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
