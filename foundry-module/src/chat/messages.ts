// The module's chat messages. Each reaches every client, whispered or not, so none may hold a secret.

import { ID, idFrom, rawFlags } from "../foundry/id.js";
import { t } from "../foundry/text.js";
import type { RowText } from "./card-text.js";

/** How far back in the chat a message is looked for. */
const RECENT = 200;

export interface RowFlags {
  /** Its place on the card. */
  at: number;
  /** For a row that came after the card's content was written, and is no secret. */
  text?: RowText;
  /** The key of the row that this one takes back. */
  undoes?: string;
}

export interface CardFlags {
  /** By row key. Each is added under a key of its own, so a card's traffic grows only with its rows. */
  entries?: Record<string, RowFlags>;
  /** The rows of a card from before flag format 2. */
  rows?: { actor: string; entry: string; undone: boolean; secret: boolean }[];
  /** `seq` is how far the actor's log had come when the save was asked for. `goingOn` is outside combat. */
  save?: { actor: string; id: string; dc: number; seq?: number; goingOn?: boolean | undefined };
  /** Those who are offered surges, by uuid or for a monster by tag, and how far each one's log had come. */
  halt?: { actor: string; seq: number }[];
}

export const cardFlags = (message: ChatMessage): CardFlags => rawFlags(message) ?? {};

export const recentMessages = (): ChatMessage[] => game.messages.contents.slice(-RECENT);

/** Stands for an actor in a row's key, without saying which token it is. */
export const actorTag = ({ uuid }: Actor): string => idFrom(uuid).slice(-8);

export const rowKey = (actor: Actor, entry: string): string => `${entry}_${actorTag(actor)}`;

/** The ids of the module's messages that this page has seen posted, and the keys of their rows. */
const seen = new Set<string>();

export function notePosted(message: ChatMessage): void {
  if (!message.id || !rawFlags(message)) return;
  for (const key of [message.id, ...Object.keys(cardFlags(message).entries ?? {})]) seen.add(key);
}

/** Whether a row has been posted since this page loaded. It may have been deleted since. */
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
