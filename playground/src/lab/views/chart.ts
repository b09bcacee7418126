import { html, svg } from "lit";
import type { Game } from "../odds/day.js";
import { gameName } from "./words.js";

export interface Curve {
  game: Game;
  /** A chance for the end of each step. */
  chances: number[];
}

export interface Chart {
  title: string;
  curves: Curve[];
  /** The curve to draw boldest. */
  chosen: Game;
  /** The labels of the horizontal axis, which divide it into equal parts. */
  stretches: string[];
}

const MOST_LABELS = 6;

/**
 * Draws chances over time. Only the lines are SVG and stretch to fit. The labels are HTML, so they
 * stay legible on a phone.
 */
export function chart({ title, curves, chosen, stretches }: Chart) {
  const line = ({ game, chances }: Curve) => {
    const steps = chances.map(
      (chance, at) => `H${((at + 1) / chances.length).toFixed(4)}V${(1 - chance).toFixed(3)}`,
    );
    return svg`<path class="${game} ${game === chosen ? "chosen" : ""}" d="M0 1${steps.join("")}" />`;
  };
  const period = Math.ceil(stretches.length / MOST_LABELS);
  return html`<figure class="chart">
    <figcaption>${title}</figcaption>
    <div class="plot" role="img" aria-label="A chart of the table that follows">
      <div class="up"><span>100%</span><span>50%</span><span>0%</span></div>
      <svg viewBox="0 0 1 1" preserveAspectRatio="none">
        <path class="grid" d="M0 0H1M0 .5H1M0 1H1" />
        ${curves.map(line)}
      </svg>
      <div class="along">${stretches.map((words, at) => html`<span>${at % period === 0 ? words : ""}</span>`)}</div>
    </div>
    <ul class="key">
      ${curves.map(
        ({ game }) =>
          html`<li><svg aria-hidden="true"><path class=${game} d="M0 4H26" /></svg>${gameName(game)}</li>`,
      )}
    </ul>
  </figure>`;
}
