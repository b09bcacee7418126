import { InputError, t } from "stamina-ui/text";
import { type Actor, actorFrom, isActor } from "./actor.js";
import { isParty, partyFrom } from "./file.js";
import { parseJson, textOfFile } from "./json.js";
import type { Party } from "./model.js";

/** A party or an actor, whichever the file holds. */
export async function readImport(file: Blob): Promise<{ party?: Party; actor?: Actor }> {
  const json = parseJson(await textOfFile(file));
  if (isParty(json)) return { party: partyFrom(json) };
  if (isActor(json)) return { actor: actorFrom(json) };
  throw new InputError(t("table.actorFile.neither"));
}
