// All the English text: the engine's words for events and refusals, merged with `strings/`.

import words from "stamina-engine/words.json";
import general from "../strings/general.json";
import journey from "../strings/journey.json";
import table from "../strings/table.json";

export const strings = { STAMINA: { ...words, ...general, ...journey, ...table } };
