import { wasm } from "./load.js";

/** A dice formula as a person typed it, in its plainest spelling and with its count of dice. */
export function parseFormula(text: string): { formula: string; dice: number } {
  return wasm().parseFormula(text);
}
