// The engine has the words for events and refusals. These are joined to them.

import words from "stamina-engine/words.json";
import own from "../strings.json";

export const strings = { STAMINA: { ...words, ...own.STAMINA } };
