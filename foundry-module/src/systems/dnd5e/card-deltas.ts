// The system's cards for a rest or a death save list every number that its update changes, and that
// update holds the module's flags too.

import type { Changes, Toolkit } from "../../toolkit.js";

export function hideFlagDeltas(kit: Toolkit): void {
  kit.wrap<unknown, [document: object, updates: Changes], { keyPath: string }[]>(
    "dnd5e.dataModels.chatMessage.fields.IndividualDeltaField.getDeltas",
    (wrapped, ...args) =>
      wrapped(...args).filter(({ keyPath }) => !keyPath.startsWith(`flags.${kit.id}.`)),
  );
}
