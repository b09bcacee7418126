// The module's chat messages. Each reaches every client, whispered or not, so none may hold a
// secret.

import { ID, idFrom, rawFlags } from "../foundry/id.js";
import { t } from "../foundry/text.js";
import type { RowText } from "./card-text.js";

/** How far back in the chat a message is looked for. */
const RECENT = 200;

export interface RowFlags {
  /** The row's position on its card. */
  at: number;
  /**
   * The text of a row that was added after the card's content was written. A monster's row has
   * none.
   */
  text?: RowText;
  /** The key of the row that this one takes back. */
  undoes?: string;
}

export interface CardFlags {
  /**
   * The card's rows, by `rowKey`. Each is added under a key of its own, so adding one does not send
   * the others again.
   */
  entries?: Record<string, RowFlags>;
  /** The rows of a card that was posted under flag format 1. */
  rows?: { actor: string; entry: string; undone: boolean; secret: boolean }[];
  /**
   * A card that asks for a save against collapse. `seq` is the log's last when it asked, and
   * `goingOn` means outside combat.
   */
  save?: { actor: string; id: string; dc: number; seq?: number; goingOn?: boolean | undefined };
  /**
   * A halt's card: who is offered surges, by uuid or for a monster by `actorTag`, and each log's
   * last `seq`.
   */
  halt?: { actor: string; seq: number }[];
}

export const cardFlags = (message: ChatMessage): CardFlags => rawFlags(message) ?? {};

export const recentMessages = (): ChatMessage[] => game.messages.contents.slice(-RECENT);

/** A short digest that stands for an actor in a message, without giving away which token it is. */
export const actorTag = ({ uuid }: Actor): string => idFrom(uuid).slice(-8);

export const rowKey = (actor: Actor, entry: string): string => `${entry}_${actorTag(actor)}`;

/**
 * The ids of the module's messages that this client has seen posted, and the keys of their rows.
 */
const seen = new Set<string>();

export function notePosted(message: ChatMessage): void {
  if (!message.id || !rawFlags(message)) return;
  for (const key of [message.id, ...Object.keys(cardFlags(message).entries ?? {})]) seen.add(key);
}

/** Whether a row has been posted since this client loaded. It may have been deleted since. */
export const wasPosted = (key: string): boolean => seen.has(key);

/** Posts a message once, though several clients may try: its id comes from `name`. */
export async function postOnce(name: string, data: ChatMessage.CreateData, flags: CardFlags) {
  const _id = idFrom(name);
  const message = { _id, speaker: { alias: t("title") }, ...data, flags: { [ID]: flags } };
  try {
    if (!game.messages.has(_id) && !seen.has(_id))
      await ChatMessage.create(message, { keepId: true });
  } catch (error) {
    if (!game.messages.has(_id)) throw error;
  }
  return game.messages.get(_id);
}
