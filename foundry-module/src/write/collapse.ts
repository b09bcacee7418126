// The save against collapse that a spent character makes at the start of each turn, or after an
// effort outside combat.

import { forecast, status } from "stamina-engine/slim";
import { isEasySave } from "stamina-ui/text";
import { type ActorState, stateOf } from "../actor/state.js";
import { system } from "../adapter/adapter.js";
import { cardHtml, noticeHtml } from "../chat/card-html.js";
import { postOnce, rowKey } from "../chat/messages.js";
import { isFighting } from "../foundry/actors.js";
import { asId } from "../foundry/id.js";
import { t } from "../foundry/text.js";
import { actionsOf, lastSeq, type PlayedEntry } from "../log/history.js";
import { performOrWarn } from "./perform.js";

/** The entry id for a turn's save. A save that was undone is made again under a new id. */
export function saveId(actor: Actor, turn: string): string {
  const played = stateOf(actor)?.history.played ?? [];
  const undone = played.some(
    ({ entry, skipped }) => entry.id === asId(turn) && skipped === "undone",
  );
  return undone ? saveId(actor, `${turn} again`) : turn;
}

interface Occasion {
  goingOn?: boolean | undefined;
}

const reminder = ({ goingOn }: Occasion): string =>
  goingOn ? t("card.goingOn") : system().actionLost();

/**
 * Rolls an actor's save. `id` stands for the turn, so a second click or a repeated turn makes no
 * second save.
 */
export function saveAgainstCollapse(
  actor: Actor,
  id: string,
  { once, ...occasion }: Occasion & { once?: true } = {},
) {
  const action = { type: "collapseSave", bonus: system().saveBonus(actor) } as const;
  return performOrWarn(actor, { id, steps: [{ action }], note: reminder(occasion), once });
}

export function promptHtml({ name }: Actor, dc: number, occasion: Occasion): string {
  const lines = [
    reminder(occasion),
    t(isEasySave(dc) ? "card.easySaveDue" : "card.saveDue", { dc }),
  ];
  return noticeHtml({ name, title: t("card.spent"), lines });
}

function isSure(actor: Actor, { character }: ActorState): boolean {
  const [odds] = forecast(character, [
    { type: "collapseSave", bonus: system().saveBonus(actor) },
  ]).steps;
  return odds?.everDown === 0;
}

/**
 * Asks a spent character's owners for the save. A monster's is rolled at once, and so is one that
 * cannot fail.
 */
export async function callForSave(
  actor: Actor,
  id: string,
  occasion: Occasion = {},
): Promise<unknown> {
  const state = stateOf(actor);
  const dc = state?.status.saveDc ?? null;
  if (!state || dc === null) return undefined;
  if (!actor.hasPlayerOwner || isSure(actor, state))
    return saveAgainstCollapse(actor, id, { ...occasion, once: true });
  const owners = game.users.filter((user) => actor.testUserPermission(user, "OWNER"));
  const data = {
    content: cardHtml([promptHtml(actor, dc, occasion)]),
    whisper: owners.map((user) => user.id),
  };
  const seq = lastSeq(state.history);
  return postOnce(id, data, { save: { actor: actor.uuid, id, dc, seq, ...occasion } });
}

/**
 * Calls for a save if an entry was a spent character's effort outside combat. A march rolls its own
 * saves.
 */
export async function saveIfGoingOn(actor: Actor, played: PlayedEntry): Promise<void> {
  const { entry, skipped, before } = played;
  const isEffort = actionsOf(played).some(({ action }) =>
    ["exert", "augment", "cast"].includes(action.type),
  );
  if (!isEffort || skipped || entry.march || status(before.character).saveDc === null) return;
  if (!isFighting(actor))
    await callForSave(actor, `save ${rowKey(actor, entry.id)}`, { goingOn: true });
}
