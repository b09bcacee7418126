// Adds to a card what only this user may see or do.

import { html } from "lit";
import { standingOf } from "../actor/standing.js";
import { type CardFlags, cardFlags } from "../chat/cards.js";
import { entryLines, entryTitle, rowHtml } from "../chat/content.js";
import { t } from "../foundry/text.js";
import { orWarn, undo } from "../play/perform.js";
import { saveAgainstCollapse } from "../play/turns.js";
import { button, nameOf, toElement } from "./controls.js";

type Row = NonNullable<CardFlags["rows"]>[number];
type Undo = (group?: string) => Promise<void>;

export function installCards(): void {
  Hooks.on("renderChatMessageHTML", (message, root) => {
    const { rows, save } = cardFlags(message);
    const card = root.querySelector(".stamina-card");
    if (card && save) addSave(card, save);
    if (!card || !Array.isArray(rows)) return;

    const undos = [...card.children].flatMap((element, i) => complete(element, rows[i]) ?? []);
    if (undos.length < 2) return;
    const undoAll = async () => {
      const group = foundry.utils.randomID();
      await Promise.all(undos.map((takeBack) => takeBack(group)));
      all.remove();
    };
    const all = toElement(button(t("card.undoAll"), undoAll));
    card.append(all);
  });
}

function ownedActor(uuid: string): Actor | undefined {
  const actor = fromUuidSync(uuid, { strict: false });
  return actor instanceof CONFIG.Actor.documentClass && actor.isOwner ? actor : undefined;
}

/** Fills in a monster's row from its log and adds an undo button. Returns what the button does. */
function complete(element: Element, row: Row | undefined): Undo | undefined {
  const actor = row && ownedActor(row.actor);
  if (!row || !actor) return undefined;
  const log = row.undone ? [] : standingOf(actor)?.ledger.log;
  const entry = log?.find(({ id }) => id === row.entry);
  const name = nameOf(actor);
  if (row.secret && entry) element.innerHTML = rowHtml(name, entryTitle(entry), entryLines(entry));
  else if (row.secret) {
    element.innerHTML ||= rowHtml(name, t(row.undone ? "card.wasUndone" : "card.tooOld"), []);
    element.querySelector("strong")?.replaceChildren(name);
  }
  if (!entry) return undefined;

  const takeBack: Undo = async (group) => {
    if (!control.parentNode || !(await orWarn(actor, undo(actor, entry.id, group)))) return;
    control.replaceWith(toElement(html`<em>${t("card.wasUndone")}</em>`));
    element.classList.add("stamina-undone");
  };
  const label = t("card.undoFor", { name });
  const control = toElement(button(t("undo"), () => takeBack(), label));
  element.firstElementChild?.append(control);
  return takeBack;
}

function addSave(card: Element, { actor: uuid, id, dc }: NonNullable<CardFlags["save"]>): void {
  const actor = ownedActor(uuid);
  // The save may have been made from the panel since, or stamina may have come back.
  const due = () => {
    const standing = actor && standingOf(actor);
    return standing && standing.status.saveDc === dc && !standing.flags.done.includes(id);
  };
  if (!actor || !due()) return;
  const roll = async () => {
    if (!due() || (await saveAgainstCollapse(actor, id))) control.remove();
  };
  const control = toElement(button(t("card.rollSave"), roll));
  card.append(control);
}
