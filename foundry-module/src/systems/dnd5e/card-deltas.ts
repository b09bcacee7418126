// Keeps the module's flags off dnd5e's chat cards for a rest or a death save. Those cards list
// every number that the update changes, and the update holds the log too.

import type { Changes, Toolkit } from "../../toolkit.js";

export function hideFlagDeltas(kit: Toolkit): void {
  kit.wrap<unknown, [document: object, updates: Changes], { keyPath: string }[]>(
    "dnd5e.dataModels.chatMessage.fields.IndividualDeltaField.getDeltas",
    (wrapped, ...args) =>
      wrapped(...args).filter(({ keyPath }) => !keyPath.startsWith(`flags.${kit.id}.`)),
  );
}
