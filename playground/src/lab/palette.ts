// A canvas cannot read the page's light-dark() colours, so the charts have theirs here.

import type { Condition } from "stamina-engine/slim";

export interface Palette {
  text: string;
  grid: string;
  hp: string;
  stamina: string;
}

export const LIGHT: Palette = {
  text: "#655d52",
  grid: "#ece6da",
  hp: "#b5403a",
  stamina: "#23807a",
};
export const DARK: Palette = {
  text: "#b0a89b",
  grid: "#35312c",
  hp: "#e5766c",
  stamina: "#54b5ab",
};

/** The worse, the darker, so that the order shows without hue. They suit both themes. */
export const CONDITION_COLORS: Record<Condition, string> = {
  fresh: "#abd8cc",
  winded: "#e6b959",
  bloodied: "#da7f42",
  weary: "#b5403a",
  exhausted: "#603658",
  steady: "#abd8cc",
  spent: "#da7f42",
  unconscious: "#b5403a",
  dead: "#603658",
};
