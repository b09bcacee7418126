// Marks the healing rolls of a spell that was cast with stamina. The spell is paid for when it is
// used, but its healing is rolled later, perhaps from its card on another client.

import type { Toolkit } from "../../toolkit.js";
import { castOffer } from "./spending.js";
import type { Activity, MessageConfig, RollConfig } from "./types.js";

/** Where dnd5e 5 and 6 name the card that a roll comes from. */
const ORIGINS = ["flags.dnd5e.originatingMessage", "system.origin"];

export function installPaidCures(kit: Toolkit): void {
  const flag = `flags.${kit.id}.paid`;
  /**
   * By item uuid, whether stamina paid for its latest use on this client. For rolls with no card.
   */
  const latest = new Map<string, boolean>();

  Hooks.on("dnd5e.preActivityConsumption", (activity, config, message) => {
    const paid = Boolean(config.castWithStamina && castOffer(kit, activity, config));
    latest.set(activity.item.uuid, paid);
    if (!paid) return true;
    message.data ??= {};
    kit.put(message.data, { [flag]: true });
    return true;
  });

  function cardOf({ event }: RollConfig, { data = {} }: MessageConfig): ChatMessage | undefined {
    const clicked = (event?.target as HTMLElement | null)?.closest?.<HTMLElement>(
      "[data-message-id]",
    );
    const ids = [clicked?.dataset.messageId, ...ORIGINS.map((path) => kit.writtenAt(data, path))];
    return game.messages.get(String(ids.find(Boolean)));
  }

  Hooks.on("dnd5e.postRollConfiguration", (rolls, config, _dialog, message) => {
    if (!config.hookNames.includes("damage")) return true;
    const card = cardOf(config, message);
    const uuid = (config.subject as Activity | undefined)?.item?.uuid ?? "";
    if (card ? kit.valueAt(card, flag) : latest.get(uuid)) kit.markPaid(rolls);
    return true;
  });
}
