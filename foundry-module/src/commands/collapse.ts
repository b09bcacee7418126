// The save that a spent character makes at the start of each turn.

import { asId } from "../host/id.js";
import { t } from "../host/text.js";
import { system } from "./adapter.js";
import { cardHtml, rowHtml } from "./card-text.js";
import { postOnce } from "./messages.js";
import { performOrWarn } from "./perform.js";
import { standingOf } from "./standing.js";

/** The id of a turn's save. One that was undone is made again under a new id. */
export function saveId(actor: Actor, turn: string): string {
  const played = standingOf(actor)?.history.played ?? [];
  const undone = played.some(({ entry, fate }) => entry.id === asId(turn) && fate === "undone");
  return undone ? saveId(actor, `${turn} again`) : turn;
}

/** The id stands for the turn, so a second click or a repeated turn makes no second save. */
export function saveAgainstCollapse(actor: Actor, id: string, { once = false } = {}) {
  const action = { type: "collapseSave", bonus: system().saveBonus(actor) } as const;
  const plan = { id, steps: [{ action }], note: system().actionLost() };
  return performOrWarn(actor, once ? { ...plan, once } : plan);
}

/** Reminds a spent character's owners of the lost action, and asks them for the save. */
export async function promptSave(actor: Actor, id: string, dc: number): Promise<void> {
  const lines = [system().actionLost(), t("card.saveDue", { dc })];
  const owners = game.users.filter((user) => actor.testUserPermission(user, "OWNER"));
  const data = {
    content: cardHtml([rowHtml({ name: actor.name, title: t("card.spent"), lines })]),
    whisper: owners.map((user) => user.id),
  };
  const seq = standingOf(actor)?.history.log.entries.at(-1)?.seq ?? 0;
  await postOnce(id, data, { save: { actor: actor.uuid, id, dc, seq } });
}
