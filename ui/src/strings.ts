// All the English text: the engine's words for events and refusals, merged with `strings.json`.

import words from "stamina-engine/words.json";
import own from "../strings.json";

export const strings = { STAMINA: { ...words, ...own.STAMINA } };
