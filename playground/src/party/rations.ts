// A member's rations as the text of a box, which is blank for one whose food is not counted.

import { parseWhole } from "stamina-ui/text";
import { type Member, RATIONS } from "./model.js";

export const rationsText = (member?: Member): string => `${member?.rations ?? ""}`;

export const readRations = (text: string): number | undefined =>
  text.trim() ? parseWhole(text, RATIONS) : undefined;
