// Posts entries to the chat. Those that happen at the same moment, such as a fireball's, share one
// card.

import { stateOf } from "../actor/state.js";
import { scratchOf } from "../adapter/scratch.js";
import { attempt } from "../foundry/attempt.js";
import { ID } from "../foundry/id.js";
import { Queues } from "../foundry/queue.js";
import { t } from "../foundry/text.js";
import { actionsOf, type PlayedEntry } from "../log/history.js";
import { cardHtml, entryHtml, noticeHtml } from "./card-html.js";
import { type RowText, textOf } from "./card-text.js";
import { cardFlags, postOnce, type RowFlags, rowKey, wasPosted } from "./messages.js";
import { wantsCard } from "./wanted.js";

/** How long a card waits for another row. */
const GATHER_MS = 250;
/** How long a posted card still takes rows of its group, which a slow connection spreads out. */
const OPEN_MS = 5000;
/**
 * The most entries that `expectCard` remembers, since a vetoed entry is never posted. No real play
 * has this many at once.
 */
const MOST_EXPECTED = 2000;

/** What a card needs that is not stored in its entry, and so is known only to the writer. */
interface Extras {
  group?: string | undefined;
  rolls?: Roll[];
}

interface Row extends Extras {
  actor: Actor;
  played: PlayedEntry;
  /** Posts what must follow this row in the chat. */
  afterwards: (() => unknown) | undefined;
}

interface Card {
  waiting: Row[];
  posted: number;
  timer?: ReturnType<typeof setTimeout>;
  message?: ChatMessage | undefined;
}

const expected = new Map<string, Extras>();
const open = new Map<string, Card>();
const posting = new Queues();

/** Keeps a group and dice for the card of an entry that this client is about to write. */
export function expectCard(actor: Actor, id: string, extras: Extras): void {
  const key = rowKey(actor, id);
  expected.set(key, { ...extras, ...expected.get(key) });
  if (expected.size > MOST_EXPECTED) expected.delete(expected.keys().next().value as string);
}

/** The keys of the rows that the given messages hold. */
export const postedRows = (messages: ChatMessage[]): Set<string> =>
  new Set(messages.flatMap((message) => Object.keys(cardFlags(message).entries ?? {})));

/**
 * Adds an entry's row to a card, if the world wants one for it. The card is posted once no more rows
 * come, and `afterwards` runs after that.
 */
export function postToChat(actor: Actor, played: PlayedEntry, afterwards?: () => unknown): void {
  const { id, march } = played.entry;
  const extras = expected.get(rowKey(actor, id));
  const row = { ...extras, ...(march && { group: id }), actor, played, afterwards };
  expected.delete(rowKey(actor, id));
  if (!wantsCard(actor, played)) return void attempt(() => afterwards?.());
  // A scratch copy's card is deleted, so no other actor may share it.
  const group = scratchOf(actor) ? id : row.group;
  const kind = played.refersTo ? "undo" : march ? "march" : actionsOf(played)[0]?.action.type;
  const key = `${kind} ${group}`;
  const card = open.get(key) ?? { waiting: [], posted: 0 };
  open.set(key, card);
  card.waiting.push(row);
  clearTimeout(card.timer);
  card.timer = setTimeout(() => {
    if (row.group) card.timer = setTimeout(() => open.delete(key), OPEN_MS);
    else open.delete(key);
    attempt(() =>
      posting.run(key, async () => {
        const rows = card.waiting.splice(0);
        await attempt(() => post(card, rows));
        for (const { afterwards } of rows) await afterwards?.();
      }),
    );
  }, GATHER_MS);
}

/**
 * A row's key, text and dice, as of now, after any overlap. A monster's row has no text: its
 * owners' clients fill that in.
 */
function describeRow({ actor, played: saved, rolls = [] }: Row) {
  const { id } = saved.entry;
  const state = stateOf(actor);
  if (!state) return [];
  const played = state.history.played.find(({ entry }) => entry.id === id) ?? saved;
  const secret = !actor.hasPlayerOwner;
  const text: RowText | undefined = secret
    ? undefined
    : { name: actor.name, ...textOf(state, played) };
  const undoes = played.refersTo && { undoes: rowKey(actor, played.refersTo) };
  // Foundry shows everybody that a whisper holds dice, so a monster's are left out.
  return [{ key: rowKey(actor, id), text, undoes, rolls: secret ? [] : rolls }];
}

async function post(card: Card, waiting: Row[]): Promise<void> {
  const rows = waiting.flatMap(describeRow).filter(({ key }) => !wasPosted(key));
  const [first] = rows;
  if (!first) return;
  // Adding dice to a posted card would send all of its earlier ones again, so they start a new one.
  const hasDice = rows.some(({ rolls }) => rolls.length > 0);
  const message = !hasDice && card.message && game.messages.get(card.message.id ?? "");
  if (!message) card.posted = 0;
  const entries: Record<string, RowFlags> = {};
  for (const { key, text, undoes } of rows)
    entries[key] = { at: card.posted++, ...undoes, ...(message && { text }) };
  const isPublic = rows.some(({ text }) => text);
  if (message) {
    await message.update({ flags: { [ID]: { entries } }, ...(isPublic && { whisper: [] }) });
    return;
  }
  const blank = isPublic ? "" : noticeHtml({ name: t("card.creature"), title: "", lines: [] });
  const data = {
    content: cardHtml(rows.map(({ text }) => (text ? entryHtml(text) : blank))),
    whisper: isPublic ? [] : game.users.filter(({ isGM }) => isGM).map(({ id }) => id),
    rolls: rows.flatMap(({ rolls }) => rolls),
  };
  card.message = await postOnce(first.key, data, { entries });
}
