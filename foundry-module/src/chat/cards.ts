// Posts what was done. What happens at the same moment, such as a fireball, shares one card.

import { type Entry, rawFlags } from "../actor/ledger.js";
import { ID } from "../foundry/id.js";
import { attempt, t } from "../foundry/text.js";
import { Queues } from "../play/queue.js";
import { cardHtml, entryLines, entryTitle, rowHtml } from "./content.js";

/** How long a card waits for another row. */
const GATHER_MS = 250;
/** How long a posted card still takes rows of its group, which a slow connection spreads out. */
const OPEN_MS = 5000;

/** What a message's flags hold: only ids, from which each client looks up what its user may see. */
export interface CardFlags {
  rows?: { actor: string; entry: string; undone: boolean; secret: boolean }[];
  save?: { actor: string; id: string; dc: number };
}

export const cardFlags = (message: ChatMessage): CardFlags => rawFlags(message) ?? {};

interface News {
  entry: Entry;
  undone?: boolean;
  rolls?: Roll[];
  group: string | undefined;
}

type Row = News & { actor: Actor; secret: boolean };

interface Card {
  rows: Row[];
  timer?: ReturnType<typeof setTimeout>;
  message?: ChatMessage | undefined;
}

const open = new Map<string, Card>();
const posting = new Queues();

export function announce(actor: Actor, news: News): void {
  const key = `${news.undone ? "undo" : news.entry.steps[0]?.action.type} ${news.group}`;
  const card = open.get(key) ?? { rows: [] };
  open.set(key, card);
  card.rows.push({ ...news, actor, secret: !actor.hasPlayerOwner });
  clearTimeout(card.timer);
  card.timer = setTimeout(() => {
    if (news.group) card.timer = setTimeout(() => open.delete(key), OPEN_MS);
    else open.delete(key);
    attempt(() => posting.run(key, () => post(card)));
  }, GATHER_MS);
}

export const postMessage = (data: ChatMessage.CreateData, flags: CardFlags) =>
  ChatMessage.create({ speaker: { alias: t("title") }, ...data, flags: { [ID]: flags } });

async function post(card: Card): Promise<void> {
  const whispered = card.rows.every(({ secret }) => secret);
  const data = {
    content: cardHtml(card.rows.map((row) => (row.secret && !whispered ? "" : html(row)))),
    whisper: whispered ? game.users.filter(({ isGM }) => isGM).map(({ id }) => id) : [],
  };
  const rows = card.rows.map(({ actor, entry, undone = false, secret }) => {
    return { actor: actor.uuid, entry: entry.id, undone, secret };
  });
  if (card.message) {
    await card.message.update({ ...data, flags: { [ID]: { rows } } });
    return;
  }
  // Everyone sees that a whisper holds dice, so a monster's are left out.
  const rolls = card.rows.flatMap((row) => (row.secret ? [] : (row.rolls ?? [])));
  card.message = await postMessage({ ...data, rolls }, { rows });
}

/** A monster's row holds neither its name nor its totals. The game master's client adds them. */
function html({ actor, entry, undone, secret }: Row): string {
  const name = secret ? t("card.creature") : actor.name;
  const title = entryTitle(entry);
  if (undone) return rowHtml(name, t("card.undone", { title }), []);
  const { note: _note, ...unnamed } = entry;
  return rowHtml(name, title, secret ? entryLines(unnamed, true) : entryLines(entry));
}
