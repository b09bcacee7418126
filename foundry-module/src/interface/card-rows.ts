// Works out what each row of a chat card should now show to this user.

import { stateOf } from "../actor/state.js";
import { type RowText, textOf } from "../chat/card-text.js";
import { actorTag, type CardFlags, cardFlags } from "../chat/messages.js";
import { allActors, nameOf } from "../foundry/actors.js";
import { asId, rawFlags } from "../foundry/id.js";
import { undoable } from "../log/history.js";

/** A row as it is stored in its message's flags. */
export interface PostedRow {
  /** The entry's id. An undo on a card from before flag format 2 has none. */
  id: string | undefined;
  tag: string;
  at: number;
  text?: RowText | undefined;
  undoes?: string | undefined;
}

export interface RowView {
  /** The actor's name, if this user may know it. */
  name?: string;
  /** The row's text from the actor's log, if the entry is still there and this user may read it. */
  live?: Omit<RowText, "name">;
  isUndo?: boolean;
  struck?: "wasUndone" | "notNeeded";
  canUndo?: boolean;
  isMarch?: boolean;
}

export const tagOf = (uuid: string): string => actorTag({ uuid } as Actor);

export function rowsOf({ entries, rows }: CardFlags): PostedRow[] {
  if (Array.isArray(rows)) {
    return rows.map(({ actor, entry, undone }, at) => {
      const [id, tag] = [asId(entry), tagOf(actor)];
      return undone ? { id: undefined, tag, at, undoes: `${id}_${tag}` } : { id, tag, at };
    });
  }
  return Object.entries(entries ?? {})
    .map(([key, row]) => {
      const [id, tag = ""] = key.split("_");
      return { ...row, id, tag };
    })
    .sort((a, b) => a.at - b.at);
}

/**
 * The keys of the rows that an undo card in chat takes back. Chat still knows them after a log has
 * been trimmed. The set is built on first use.
 */
let undoneKeys: Set<string> | undefined;

const undoneBy = (message: ChatMessage): string[] =>
  rowsOf(cardFlags(message)).flatMap(({ undoes }) => undoes ?? []);

export function noteUndos(message: ChatMessage): void {
  for (const key of undoneBy(message)) undoneKeys?.add(key);
}

function chatSaysUndone({ id, tag }: PostedRow): boolean {
  undoneKeys ??= new Set(game.messages.contents.flatMap(undoneBy));
  return undoneKeys.has(`${id}_${tag}`);
}

const tags = new WeakMap<Actor, string>();

/**
 * Compares rows with the actors' present logs. It lists the actors once, so make a new one
 * for each redraw.
 */
export class RowReader {
  readonly #actors = new Map<string, Actor>();

  constructor() {
    for (const actor of allActors(rawFlags)) {
      const tag = tags.get(actor) ?? actorTag(actor);
      tags.set(actor, tag);
      this.#actors.set(tag, actor);
    }
  }

  actorOf({ tag }: PostedRow): Actor | undefined {
    return this.#actors.get(tag);
  }

  view(row: PostedRow): RowView {
    const view: RowView = { isUndo: Boolean(row.undoes) };
    if (chatSaysUndone(row)) view.struck = "wasUndone";
    const actor = this.actorOf(row);
    if (!actor || !(actor.isOwner || actor.hasPlayerOwner)) return view;
    view.name = actor.hasPlayerOwner ? actor.name : nameOf(actor);

    const state = stateOf(actor);
    const played = state?.history.played.find(({ entry }) => entry.id === row.id);
    if (!state || !played) return view;
    view.live = textOf(state, played);
    view.isMarch = Boolean(played.entry.march);
    if (played.skipped === "undone") view.struck = "wasUndone";
    if (played.skipped === "needless") view.struck = "notNeeded";
    view.canUndo = actor.isOwner && undoable(state.history).includes(played);
    return view;
  }
}
