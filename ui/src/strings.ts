// All the English text: the engine's words for events and refusals, merged with `strings/`.

import words from "stamina-engine/words.json";
import actorFile from "../strings/actor-file.json";
import general from "../strings/general.json";
import journey from "../strings/journey.json";
import paper from "../strings/paper.json";
import playground from "../strings/table.json";

/** What only the playground shows, under one key so that another host can leave it out. */
const table = { ...playground.table, ...paper, ...actorFile };

export const strings = { STAMINA: { ...words, ...general, ...journey, table } };
