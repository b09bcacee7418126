import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  type ChartConfiguration,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
} from "chart.js";

Chart.register(BarController, BarElement, CategoryScale, LinearScale);
Chart.register(LineController, LineElement, PointElement, Tooltip);
Object.assign(Chart.defaults, { animation: false, maintainAspectRatio: false });
Object.assign(Chart.defaults.font, { family: '"Source Sans 3", sans-serif', size: 12 });

// A canvas does not redraw its text when the typeface arrives.
document.fonts.addEventListener("loadingdone", () => {
  for (const chart of Object.values(Chart.instances)) chart.update();
});

export type Drawing = ChartConfiguration<"bar" | "line", number[], string>;

export interface Picture {
  /** The chart in words, for those who cannot see it. */
  label: string;
  drawing: Drawing;
}

/** `<lab-chart>`: one chart, updated in place. */
export class LabChart extends HTMLElement {
  readonly #canvas = Object.assign(document.createElement("canvas"), { role: "img" });
  #drawing: Drawing | undefined;
  #chart: Chart<"bar" | "line", number[], string> | undefined;

  set picture({ label, drawing }: Picture) {
    this.#canvas.ariaLabel = label;
    this.#drawing = drawing;
    if (!this.#chart) return;
    // Chart.js rebuilds every bar of a dataset that it has not seen, so the old ones are refilled.
    const old = this.#chart.data.datasets;
    const datasets = drawing.data.datasets.map((dataset, index) =>
      Object.assign(old[index] ?? {}, dataset),
    );
    Object.assign(this.#chart, { data: { ...drawing.data, datasets }, options: drawing.options });
    this.#chart.update();
  }

  connectedCallback() {
    this.append(this.#canvas);
    if (this.#drawing) this.#chart = new Chart(this.#canvas, this.#drawing);
  }

  disconnectedCallback() {
    this.#chart?.destroy();
    this.#chart = undefined;
  }
}

customElements.define("lab-chart", LabChart);
