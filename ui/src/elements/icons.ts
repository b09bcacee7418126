import { html, type TemplateResult } from "lit";

const PATHS = {
  alert: "M8 2 14.5 13.5h-13zM8 6.5v3M8 11.5v.1",
  augment:
    "M3.5 2.5h9a1 1 0 0 1 1 1v9a1 1 0 0 1-1 1h-9a1 1 0 0 1-1-1v-9a1 1 0 0 1 1-1zM8 5.5v5M5.5 8h5",
  camp: "M1.5 13.5 8 2.5l6.5 11zM5.5 13.5 8 9l2.5 4.5",
  cast: "M8 1.5Q8.8 7.2 14.5 8 8.8 8.8 8 14.5 7.2 8.8 1.5 8 7.2 7.2 8 1.5z",
  check: "m3 8.5 3.5 3.5 6.5-8",
  damage: "M13.5 2.5h-3L5 9l2 2 6.5-5.5zM3.5 7.5l5 5M6 10l-3.5 3.5",
  dead: "m4 4 8 8M12 4l-8 8",
  dots: "M2.5 8h1M7.5 8h1M12.5 8h1",
  down: "M8 2.5v8M4.5 7 8 10.5 11.5 7M3 13.5h10",
  edit: "m10.5 2.5 3 3-8 8h-3v-3zM9 4l3 3",
  exert: "m1.5 13 4.5-9 3 5.5L11 7l3.5 6z",
  heal: "M8 13.5C4 10.5 2 8.5 2 6a3 3 0 0 1 6-.8A3 3 0 0 1 14 6c0 2.5-2 4.5-6 7.5z",
  link: "m6.5 9.5 3-3M7 4.5l1.2-1.2a3.2 3.2 0 0 1 4.5 4.5L11.5 9M9 11.5l-1.2 1.2a3.2 3.2 0 0 1-4.5-4.5L4.5 7",
  lock: "M3.5 7.5h9v6h-9zM5.5 7.5V5a2.5 2.5 0 0 1 5 0v2.5",
  more: "M2.5 4h11M2.5 8h11M2.5 12h11",
  open: "M9.5 2.5h4v4M13.5 2.5 9 7M6.5 13.5h-4v-4M2.5 13.5 7 9",
  plus: "M8 3v10M3 8h10",
  print: "M4.5 6V2.5h7V6M4.5 11.5h-2V6h11v5.5h-2M4.5 9.5h7v4h-7z",
  redo: "m10.5 3 3 3-3 3M13.5 6H6a3.5 3.5 0 0 0 0 7h3",
  rest: "M4 2.5h8M4 13.5h8M5 2.5c0 5 6 6 6 11M11 2.5c0 5-6 6-6 11",
  surge: "M9 1.5 3.5 9H8l-1 5.5L12.5 7H8z",
  undo: "M5.5 3 2.5 6l3 3M2.5 6H10a3.5 3.5 0 0 1 0 7H7",
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}
