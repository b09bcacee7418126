import { InputError, t } from "stamina-ui/text";
import { type Actor, actorFrom, isActor } from "./actor.js";
import { isParty, partyFrom } from "./file.js";
import { all, parseJson, textOfFile } from "./json.js";
import type { Party } from "./model.js";

/** How many objects or lists may lie around a party or an actor, as other exporters add them. */
const MOST_WRAPPERS = 3;

function documentsIn(json: unknown, wrappers = 0): unknown[] {
  if (isParty(json) || isActor(json)) return [json];
  if (wrappers === MOST_WRAPPERS) return [];
  return all(json).flatMap((inner) => documentsIn(inner, wrappers + 1));
}

/** A party or an actor, whichever the file holds. */
export async function readImport(file: Blob): Promise<{ party?: Party; actor?: Actor }> {
  const found = documentsIn(parseJson(await textOfFile(file)));
  if (found.length > 1) throw new InputError(t("table.actorFile.several", { count: found.length }));
  const [json] = found;
  if (!json) throw new InputError(t("table.actorFile.neither"));
  return isParty(json) ? { party: partyFrom(json) } : { actor: actorFrom(json) };
}
