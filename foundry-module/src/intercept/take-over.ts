// If the writer of an entry disconnects before its follow-up, another owner of the actor does that.

import { system } from "../adapter/adapter.js";
import { scratchOf } from "../adapter/scratch.js";
import { postToChat } from "../chat/cards.js";
import { notePosted, rowKey, wasPosted } from "../chat/messages.js";
import { wantsCard } from "../chat/wanted.js";
import { placeAmongOwners } from "../foundry/actors.js";
import { attempt } from "../foundry/attempt.js";
import { now } from "../foundry/moment.js";
import { inSlices } from "../foundry/slices.js";
import type { PlayedEntry } from "../log/history.js";
import { saveIfGoingOn } from "../write/collapse.js";
import { syncActor } from "../write/sync.js";
import { hitsIn, needsFollowUp } from "./follow-up.js";

/** How long each owner in turn waits after the last update, before it looks for unfinished work. */
const PATIENCE_MS = 4000;

/** A writer that disconnects this soon after its hit has probably not received the reply. */
const AT_ONCE_SECONDS = 1;

/** An entry that another client wrote. */
interface Watched {
  played: PlayedEntry;
  writer: string | undefined;
  /** When this client learnt that the writer has disconnected, in seconds by the server's clock. */
  leftAt?: number;
}

const watched = new Map<Actor, Watched[]>();

let timer: ReturnType<typeof setTimeout> | undefined;

let place = 0;

/**
 * Notes entries that another client wrote, to check on them later. With no entries, the actor is
 * only synced then. One timer serves all entries and restarts with each, so that a fireball's slow
 * updates do not look like a writer who has left.
 */
export function watchFollowUp(actor: Actor, arrived: PlayedEntry[], writer?: string): void {
  if (!actor.isOwner || scratchOf(actor)) return;
  const more = arrived.map((played) => ({ played, writer }));
  watched.set(actor, [...(watched.get(actor) ?? []), ...more]);
  place = Math.max(place, placeAmongOwners(actor));
  clearTimeout(timer);
  timer = setTimeout(takeOver, PATIENCE_MS * (1 + place));
}

/**
 * Listens for posted cards and for users who disconnect. A card can also be missing because it was
 * deleted or vetoed, so work counts as unfinished only if its writer has left.
 */
export function watchWriters(): void {
  Hooks.on("createChatMessage", notePosted);
  Hooks.on("updateChatMessage", notePosted);
  Hooks.on("userConnected", ({ id }, connected) => {
    if (connected) return;
    for (const one of [...watched.values()].flat()) if (one.writer === id) one.leftAt ??= now().at;
  });
}

function takeOver(): void {
  const all = [...watched];
  watched.clear();
  place = 0;
  inSlices(all, ([actor, entries]) => finish(actor, entries));
}

/**
 * Whether an entry's writer left before its follow-up. A card proves that this was done. For a hit
 * that gets no card, only a writer that left at once is taken not to have done it.
 */
function isUnfinished(actor: Actor, { played, leftAt }: Watched): boolean {
  if (leftAt === undefined || !needsFollowUp(played)) return false;
  if (!wantsCard(actor, played)) return leftAt - (played.entry.at ?? leftAt) <= AT_ONCE_SECONDS;
  return !wasPosted(rowKey(actor, played.entry.id));
}

/** Syncs an actor, and does the follow-up of each entry whose writer left first. */
function finish(actor: Actor, entries: Watched[]): void {
  const unfinished = entries.filter((one) => isUnfinished(actor, one)).map(({ played }) => played);
  syncActor(actor, { arrived: unfinished, embedded: entries.length === 0 });
  for (const played of unfinished) {
    attempt(() => postToChat(actor, played, () => saveIfGoingOn(actor, played)));
    const { afterHit, finishHit = afterHit } = system();
    for (const amount of hitsIn(played)) attempt(() => finishHit?.(actor, amount));
  }
}
