// What the models of other modules have in common.

import { HP } from "../systems/dnd5e/actors.js";

export const [VALUE, TEMP, TEMPMAX] = ["value", "temp", "tempmax"].map((key) => `${HP}.${key}`);

/** A status as `stamina/hit points`. */
export const pools = ({ stamina, hp }) => `${stamina}/${hp}`;
