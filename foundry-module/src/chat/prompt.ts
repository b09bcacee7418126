import { t } from "../foundry/text.js";
import { cardFlags, postMessage } from "./cards.js";
import { cardHtml, rowHtml } from "./content.js";

/** How far back in the chat a rewound turn's prompt is looked for. */
const RECENT_MESSAGES = 200;

const posting = new Set<string>();

/** Reminds a spent character's owners of the lost action, and asks them for the save. Once a turn. */
export async function promptSave(actor: Actor, id: string, dc: number): Promise<void> {
  const recent = game.messages.contents.slice(-RECENT_MESSAGES);
  if (posting.has(id) || recent.some((message) => cardFlags(message).save?.id === id)) return;
  const lines = [t("card.actionLost"), t("card.saveDue", { dc })];
  const owners = game.users.filter((user) => actor.testUserPermission(user, "OWNER"));
  const data = {
    content: cardHtml([rowHtml(actor.name, t("card.spent"), lines)]),
    whisper: owners.map((user) => user.id),
  };
  posting.add(id);
  await postMessage(data, { save: { actor: actor.uuid, id, dc } }).finally(() =>
    posting.delete(id),
  );
}
