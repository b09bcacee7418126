// The three charts of a run.

import type { TooltipItem } from "chart.js";
import type { Chance, Condition } from "stamina-engine/slim";
import { chanceOf, formatChance, t } from "../../../ui/src/text.js";
import type { Drawing } from "./chart-element.js";
import { CONDITION_COLORS, type Palette } from "./palette.js";
import type { Run } from "./run.js";

/** What the charts of one study share. */
export interface Look {
  palette: Palette;
  /** What one step is called. */
  step: string;
  /** The ends of the scale of points, the same for each ruleset so that they compare. */
  leastPoints: number;
  mostPoints: number;
}

export interface Line {
  label: string;
  color: string;
  dash: number[];
  values: number[];
}

const MOST_BARS = 50;
const AXIS_WIDTH = 36;

export const formatMean = (mean: number) => `${Number(mean.toFixed(1))}`;

/** From best to worst. */
export function conditionsOf({ start }: Run): Condition[] {
  return start.hpBands
    ? ["fresh", "winded", "bloodied", "weary", "exhausted"]
    : ["steady", "spent", "unconscious", "dead"];
}

interface Axes {
  across: string;
  /** The words below each bar or point. */
  ticks: string[];
  /** Formats a value in a tooltip. */
  format(value: number): string;
  percent: boolean;
  y?: { max?: number; min?: number; suggestedMax?: number };
}

function options(
  { palette }: Look,
  { across, ticks, format, percent, y }: Axes,
): Drawing["options"] {
  const color = palette.text;
  // Round ticks, counted from 0. Left to choose, Chart.js measures every label on every redraw.
  const stride = [1, 2, 5, 10].find((step) => ticks.length <= 8 * step) ?? 20;
  const zero = ticks.indexOf("0");
  return {
    layout: { padding: { right: 8 }, autoPadding: false },
    interaction: { mode: "index", intersect: false },
    scales: {
      x: {
        stacked: percent,
        grid: { display: false },
        border: { display: false },
        ticks: {
          color,
          autoSkip: false,
          maxRotation: 0,
          padding: 0,
          callback: (at) => ticks[Number(at)],
        },
        afterBuildTicks: (scale) => {
          scale.ticks = scale.ticks.filter(({ value }) => (value - zero) % stride === 0);
        },
        title: { display: true, text: across, color, padding: 0 },
      },
      y: {
        ...y,
        stacked: percent,
        beginAtZero: true,
        grid: { color: palette.grid, drawTicks: false },
        border: { display: false },
        ticks: {
          color,
          maxTicksLimit: 5,
          includeBounds: false,
          padding: 5,
          callback: (value) => format(Number(value)),
        },
        afterFit: (scale) => Object.assign(scale, { width: AXIS_WIDTH }),
      },
    },
    plugins: {
      tooltip: {
        boxPadding: 4,
        filter: ({ raw }) => !percent || Number(raw) > 0,
        callbacks: {
          title: ([item]) => item && `${across} ${item.label}`,
          label: ({ dataset, raw }: TooltipItem<"bar" | "line">) =>
            `${dataset.label}: ${format(Number(raw))}`,
        },
      },
    },
  };
}

/** The chance of each condition after each step, the worst at the bottom. */
export function conditionsChart(run: Run, look: Look): Drawing {
  const datasets = conditionsOf(run)
    .toReversed()
    .map((condition) => ({
      label: t(`condition.${condition}`),
      // A bar of 0 would still be drawn, as a hairline.
      data: run.steps.map((step) => chanceOf(step, condition) || Number.NaN),
      backgroundColor: CONDITION_COLORS[condition],
      categoryPercentage: 1,
      barPercentage: run.steps.length > MOST_BARS ? 1 : 0.9,
    }));
  const ticks = run.steps.map((_, index) => `${index + 1}`);
  return {
    type: "bar",
    data: { labels: ticks, datasets },
    options: options(look, {
      across: look.step,
      ticks,
      format: formatChance,
      percent: true,
      y: { max: 1 },
    }),
  };
}

/** The means from the start on. Each has its own dashes as well as its own colour. */
export function meanLines(run: Run, asWritten: Run | undefined, { palette }: Look): Line[] {
  const hp = ({ start, steps }: Run) => [start.hp, ...steps.map(({ meanHp }) => meanHp)];
  const lines = [
    { label: t("gauge.hp"), color: palette.hp, dash: [] as number[], values: hp(run) },
  ];
  if (run.start.stamina !== null) {
    const values = [run.start.stamina, ...run.steps.map(({ meanStamina }) => meanStamina ?? 0)];
    lines.push({ label: t("gauge.stamina"), color: palette.stamina, dash: [6, 3], values });
  }
  if (asWritten) {
    lines.push({
      label: "Hit points as written",
      color: palette.text,
      dash: [2, 3],
      values: hp(asWritten),
    });
  }
  return lines;
}

export function meansChart(lines: Line[], look: Look): Drawing {
  const datasets = lines.map(({ label, color, dash, values }) => ({
    label,
    data: values,
    borderColor: color,
    backgroundColor: color,
    borderDash: dash,
    borderWidth: 2,
    pointRadius: 0,
    clip: false as const,
  }));
  const y = { min: look.leastPoints, suggestedMax: look.mostPoints };
  const ticks = lines[0]?.values.map((_, index) => `${index}`) ?? [];
  return {
    type: "line",
    data: { labels: ticks, datasets },
    options: options(look, { across: look.step, ticks, format: formatMean, percent: false, y }),
  };
}

/** Groups hit points into about `MOST_BARS` ranges. One ends at 0, to keep the fallen apart. */
function histogram(chances: Chance[], top: number) {
  const least = Math.min(0, chances[0]?.value ?? 0);
  const width = Math.ceil((top - least + 1) / MOST_BARS);
  const first = Math.ceil(least / width);
  const barOf = (value: number) => Math.ceil(value / width) - first;
  const bars = Array.from({ length: barOf(top) + 1 }, (_, index) => {
    const edge = (first + index) * width;
    const [from, to] = [Math.max(edge - width + 1, least), Math.min(edge, top)];
    return { to, label: from === to ? `${to}` : `${from} to ${to}`, chance: 0 };
  });
  for (const { value, probability } of chances) {
    const bar = bars[barOf(value)];
    if (bar) bar.chance += probability;
  }
  return bars;
}

export function endChart(run: Run, look: Look): Drawing {
  const bars = histogram(run.hp, run.start.maxHp);
  const dataset = {
    label: "Chance",
    data: bars.map(({ chance }) => chance),
    backgroundColor: look.palette.hp,
    categoryPercentage: 1,
    barPercentage: 0.85,
  };
  return {
    type: "bar",
    data: { labels: bars.map(({ label }) => label), datasets: [dataset] },
    options: options(look, {
      across: t("gauge.hp"),
      ticks: bars.map(({ to }) => `${to}`),
      format: formatChance,
      percent: true,
    }),
  };
}
