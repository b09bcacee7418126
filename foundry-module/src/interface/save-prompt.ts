// The button on a card that asks for a save against collapse.

import { status } from "stamina-engine/slim";
import { stateOf } from "../actor/state.js";
import { type CardFlags, cardFlags } from "../chat/messages.js";
import { ownedActor } from "../foundry/actors.js";
import { asId } from "../foundry/id.js";
import { t, warn } from "../foundry/text.js";
import { actionsOf, eventsOf, type PlayedEntry } from "../log/history.js";
import { promptHtml, saveAgainstCollapse, saveId } from "../write/collapse.js";
import { button, remark, toElement } from "./controls.js";

type Prompt = NonNullable<CardFlags["save"]>;

/**
 * Whether an entry settles a prompt: it is a save, wherever that was rolled, or it leaves the actor
 * with no save due.
 */
const answersPrompt = (played: PlayedEntry): boolean =>
  !played.skipped &&
  (actionsOf(played).some(({ action }) => action.type === "collapseSave") ||
    status(played.after.character).saveDc === null);

/** The DC of the save that this user can make from a prompt now, if there is one. */
export function dueDc({ actor: uuid, id, dc, seq }: Prompt): number | undefined {
  const actor = ownedActor(uuid);
  const state = actor && stateOf(actor);
  if (!state || state.status.saveDc === null) return undefined;
  const latest = game.messages.contents.findLast((one) => cardFlags(one).save?.actor === uuid);
  if (latest && cardFlags(latest).save?.id !== id) return undefined;

  const { saveDc } = state.status;
  const { played, log } = state.history;
  if (seq === undefined || seq < log.checkpoint.last.seq) {
    // The log does not reach back to the prompt. Each save changes the DC, so compare that instead.
    const made = played.some(({ entry }) => entry.id === asId(saveId(actor, id)));
    return saveDc === dc && !made ? dc : undefined;
  }
  return played.some((one) => one.entry.seq > seq && answersPrompt(one)) ? undefined : saveDc;
}

/** What came of a prompt whose save is not due any more. */
export function outcomeOf({ actor: uuid, id, seq = Infinity }: Prompt) {
  const actor = ownedActor(uuid);
  const played = (actor && stateOf(actor)?.history.played) ?? [];
  const own = actor && played.find(({ entry }) => entry.id === asId(saveId(actor, id)));
  const answer = own ?? played.find((one) => one.entry.seq > seq && answersPrompt(one));
  const save = answer && eventsOf(answer).find((event) => event.type === "saved");
  if (!save) return "notDue";
  return save.passed ? "saved" : "collapsed";
}

export function drawPrompt(card: Element, prompt: Prompt): void {
  const [actor, dc, row] = [ownedActor(prompt.actor), dueDc(prompt), card.firstElementChild];
  if (!actor || !row) return;
  if (dc === undefined) {
    row.firstElementChild?.append(remark(t(`card.${outcomeOf(prompt)}`)));
    return;
  }
  // The row is rewritten, because undoing an earlier save lowers the DC that was posted.
  row.innerHTML = promptHtml(actor, dc, prompt);
  const roll = () =>
    dueDc(prompt) === undefined
      ? warn(t("card.noSave"))
      : saveAgainstCollapse(actor, saveId(actor, prompt.id), { goingOn: prompt.goingOn });
  card.append(toElement(button(t("card.rollSave"), roll)));
}
