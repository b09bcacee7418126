// Adds to a chat card what only this user may see or do, and redraws it when its actors change.

import { entryHtml } from "../chat/card-html.js";
import { actorTag, cardFlags } from "../chat/messages.js";
import { onActorChange } from "../foundry/actors.js";
import { attempt } from "../foundry/attempt.js";
import { t } from "../foundry/text.js";
import { batched } from "./batched.js";
import { noteUndos, type PostedRow, RowReader, type RowView, rowsOf, tagOf } from "./card-rows.js";
import { button, iconButton, remark, toElement } from "./controls.js";
import { drawHalt, haltOffers } from "./halt-card.js";
import { drawPrompt, dueDc, outcomeOf } from "./save-prompt.js";
import { undoMarchOrAsk, undoOrAsk } from "./undo-question.js";

type Undo = (group?: string) => Promise<unknown>;

/** Cards wait longer than windows do before a redraw, because Foundry renders the whole message. */
const REDRAW_MS = 100;

/**
 * The cards that this client has drawn, by message id: the tags of their actors, and a snapshot of
 * what they showed, to tell when a redraw is needed.
 */
const drawn = new Map<string, { tags: string[]; snapshot: string }>();
/** The tags of the actors whose cards may be out of date. */
const changed = new Set<string>();

export function installCards(): void {
  Hooks.on("renderChatMessageHTML", (message, root) => {
    const card = root.querySelector(".stamina-card");
    if (!card) return;
    drawCard(message, card);
    root.classList.toggle("stamina-empty", !card.textContent?.trim());
  });
  onActorChange((actor) => recheck([actorTag(actor)]));
  for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const) {
    Hooks.on(hook, (message: ChatMessage) => {
      noteUndos(message);
      recheck(tagsOf(message));
    });
  }
  for (const hook of ["createSetting", "updateSetting"] as const) {
    Hooks.on(hook, () => recheck([...drawn.values()].flatMap(({ tags }) => tags)));
  }
}

function tagsOf(message: ChatMessage): string[] {
  const flags = cardFlags(message);
  const asked = flags.save ? [flags.save] : flags.halt;
  return asked?.map(({ actor }) => tagOf(actor)) ?? rowsOf(flags).map(({ tag }) => tag);
}

function snapshotOf(message: ChatMessage, views: RowView[]): string {
  const { save, halt } = cardFlags(message);
  return JSON.stringify([
    views,
    save && (dueDc(save) ?? outcomeOf(save)),
    halt && haltOffers(halt),
  ]);
}

function recheck(tags: string[]): void {
  for (const tag of tags) changed.add(tag);
  if (tags.length > 0) redrawChanged();
}

const redrawChanged = batched(() => {
  const suspects = [...drawn].filter(([, { tags }]) => tags.some((tag) => changed.has(tag)));
  changed.clear();
  if (suspects.length === 0) return;
  const reader = new RowReader();
  // fvtt-types does not describe the chat log yet.
  const chat = ui.chat as unknown as { updateMessage(message: ChatMessage): unknown };
  for (const [id, { snapshot }] of suspects) {
    const message = game.messages.get(id);
    if (!message) {
      drawn.delete(id);
      continue;
    }
    const views = rowsOf(cardFlags(message)).map((row) => reader.view(row));
    if (snapshotOf(message, views) !== snapshot) attempt(() => chat.updateMessage(message));
  }
}, REDRAW_MS);

function drawCard(message: ChatMessage, card: Element): void {
  const flags = cardFlags(message);
  if (flags.save) drawPrompt(card, flags.save);
  if (flags.halt) drawHalt(card, flags.halt);

  const reader = new RowReader();
  const written: (Element | undefined)[] = [...card.children];
  const views: RowView[] = [];
  const undos: Undo[] = [];
  let march: string | undefined;
  for (const row of rowsOf(flags)) {
    const element = (!row.text && written[row.at]) || addRow(card, row);
    // Two clients that add to one card may give two rows the same `at`, so an element is used once.
    if (!row.text) written[row.at] = undefined;
    const view = reader.view(row);
    views.push(view);
    fillRow(element, view, Boolean(flags.rows?.[row.at]?.secret));

    const actor = reader.actorOf(row);
    // A player's card offers to undo only what that player did.
    if (!actor || !view.canUndo || !(game.user.isGM || message.isAuthor)) continue;
    // A game master gets one button that undoes the whole march, in place of one for each row.
    if (view.isMarch && game.user.isGM) {
      march = row.id;
      continue;
    }
    const takeBack: Undo = (group) => undoOrAsk(actor, row.id, group);
    const label = t("card.undoFor", { name: view.name ?? "" });
    element.append(toElement(iconButton("undo", label, () => takeBack())));
    undos.push(takeBack);
  }
  if (undos.length > 1) addFooter(card, t("card.undoAll"), () => undoAll(undos));
  if (march) addFooter(card, t("march.undo"), () => undoMarchOrAsk(march));
  if (message.id)
    drawn.set(message.id, { tags: tagsOf(message), snapshot: snapshotOf(message, views) });
}

function addFooter(card: Element, text: string, work: () => unknown): void {
  card.appendChild(toElement(button(text, work))).classList.add("stamina-undo-all");
}

/**
 * Undoes a card's rows, last first, because a row may depend on an earlier one of the same actor.
 */
function undoAll(undos: Undo[]): Promise<unknown> {
  const group = foundry.utils.randomID();
  return Promise.all(undos.toReversed().map((takeBack) => takeBack(group)));
}

function addRow(card: Element, { text }: PostedRow): Element {
  const element = document.createElement("div");
  element.className = "stamina-row";
  if (text) element.innerHTML = entryHtml(text);
  return card.appendChild(element);
}

/**
 * Writes into a row's element what this user may see, and strikes it out if it no longer counts.
 * `unnamed` marks a monster's row from before flag format 2, which may have text but no name.
 */
function fillRow(
  element: Element,
  { name, live, isUndo, isMarch, struck }: RowView,
  unnamed: boolean,
): void {
  const heading = element.querySelector("strong");
  const blank = element.textContent?.trim() === (heading?.textContent?.trim() ?? "");
  // Some rows keep their posted text, because the log no longer has the totals of an undo or of an
  // undone march, nor the dice of a save that was not needed.
  const asPosted = !blank && (isUndo || struck === "notNeeded" || (struck && isMarch));
  if (name !== undefined && live && !asPosted) element.innerHTML = entryHtml({ name, ...live });
  // A monster's row has only its log to go by, so it goes when the entry or the token does.
  else if (blank) element.replaceChildren();
  else if (unnamed && name !== undefined) heading?.replaceChildren(name);

  if (!struck || !element.hasChildNodes()) return;
  element.classList.add("stamina-undone");
  element.append(remark(t(`card.${struck}`)));
}
