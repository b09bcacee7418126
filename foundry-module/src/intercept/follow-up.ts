// What follows an entry once it has landed. Its writer sees to that, and if the writer has dropped
// out, another of the actor's owners does.

import { status } from "stamina-engine/slim";
import { stateOf } from "../actor/state.js";
import { system } from "../adapter/adapter.js";
import { scratchOf } from "../adapter/scratch.js";
import { postToChat } from "../chat/cards.js";
import { notePosted, rowKey, wasPosted } from "../chat/messages.js";
import { placeAmongOwners } from "../foundry/actors.js";
import { inSlices } from "../foundry/slices.js";
import { attempt } from "../foundry/text.js";
import { actionsOf, type PlayedEntry } from "../log/replay.js";
import { saveIfGoingOn } from "../write/collapse.js";
import { eventsOf } from "../write/draft.js";
import type { Result } from "../write/perform.js";
import { publicActions } from "../write/record.js";
import { syncActor } from "../write/sync.js";

/** How long each owner in turn waits, with nothing heard, before it looks for work that was left undone. */
const PATIENCE_MS = 4000;

const hasCard = ({ entry, skipped }: PlayedEntry): boolean =>
  !entry.silent && skipped !== "repeated";

/** The size of each hit in an entry. */
function hitsIn(played: PlayedEntry): number[] {
  if (played.skipped || played.entry.quiet) return [];
  return played.results.flatMap(({ recorded: { action }, events }) => {
    const hit = events.find((event) => event.type === "tempHpTook" || event.type === "damaged");
    const isHit = action.type === "damage" || action.type === "lose";
    const amount = isHit && (typeof action.amount === "number" ? action.amount : hit?.amount);
    return amount || [];
  });
}

/** On the page that wrote the entries. */
export function followUp(
  actor: Actor,
  arrived: PlayedEntry[],
  { quiet }: { quiet: boolean },
): void {
  syncActor(actor, { arrived });
  for (const played of arrived.filter(hasCard)) {
    attempt(() => postToChat(actor, played, () => saveIfGoingOn(actor, played)));
    if (played.skipped || played.refersTo) continue;
    for (const amount of quiet ? [] : hitsIn(played))
      attempt(() => system().afterHit?.(actor, amount));
    const now = stateOf(actor)?.status ?? status(played.after.character);
    const result: Result = { id: played.entry.id, status: now, events: eventsOf(played) };
    for (const action of publicActions(actionsOf(played))) {
      Hooks.callAll("staminaEngine.applied", actor, action, result);
    }
  }
}

/** An entry that another page wrote. */
interface Watched {
  played: PlayedEntry;
  writer: string | undefined;
  /** Its writer has left since it landed. */
  abandoned?: boolean;
}

const watched = new Map<Actor, Watched[]>();
let timer: ReturnType<typeof setTimeout> | undefined;
let place = 0;

/** Runs on pages other than the writer's. One timer serves all entries, so a long fireball does not look like a writer who has left. */
export function watchFollowUp(actor: Actor, arrived: PlayedEntry[], writer?: string): void {
  if (!actor.isOwner || scratchOf(actor)) return;
  const more = arrived.map((played) => ({ played, writer }));
  watched.set(actor, [...(watched.get(actor) ?? []), ...more]);
  place = Math.max(place, placeAmongOwners(actor));
  clearTimeout(timer);
  timer = setTimeout(takeOver, PATIENCE_MS * (1 + place));
}

/** A card can be missing because it was deleted or vetoed, so work is unfinished only if its writer left before posting. */
export function watchWriters(): void {
  Hooks.on("createChatMessage", notePosted);
  Hooks.on("updateChatMessage", notePosted);
  Hooks.on("userConnected", ({ id }, connected) => {
    if (connected) return;
    for (const one of [...watched.values()].flat()) one.abandoned ||= one.writer === id;
  });
}

function takeOver(): void {
  const all = [...watched];
  watched.clear();
  place = 0;
  inSlices(all, ([actor, entries]) => finish(actor, entries));
}

function finish(actor: Actor, entries: Watched[]): void {
  const unfinished = entries
    .filter(({ abandoned }) => abandoned)
    .map(({ played }) => played)
    .filter((played) => hasCard(played) && !wasPosted(rowKey(actor, played.entry.id)));
  syncActor(actor, { arrived: unfinished, embedded: entries.length === 0 });
  for (const played of unfinished) {
    attempt(() => postToChat(actor, played, () => saveIfGoingOn(actor, played)));
    const { afterHit, finishHit = afterHit } = system();
    for (const amount of hitsIn(played)) attempt(() => finishHit?.(actor, amount));
  }
}
