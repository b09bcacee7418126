// A token bar reads only the system's data, and no hook offers it anything else.

import type { Status } from "stamina-engine/slim";
import { t } from "../foundry/text.js";
import { actorMethod, wrap } from "../foundry/wrap.js";
import { setTo } from "../play/actions.js";
import { performOrWarn } from "../play/perform.js";
import type { Step } from "./ledger.js";
import { standingOf } from "./standing.js";

const ATTRIBUTE = "staminaEngine";

type Read = Parameters<TokenDocument["getBarAttribute"]>;
type Edit = Parameters<Actor["modifyTokenAttribute"]>;

export function installTokenBar(): void {
  wrap<unknown, unknown[], TokenDocument.TrackedAttributesChoice[]>(
    "Token.documentClass.getTrackedAttributeChoices",
    (wrapped, ...args) => [
      ...wrapped(...args),
      { group: t("title"), value: ATTRIBUTE, label: t("tokenBar") },
    ],
  );

  // A prototype token borrows this method, and has an actor too.
  wrap<TokenDocument, Read, TokenDocument.GetBarAttributeReturn>(
    "Token.documentClass.prototype.getBarAttribute",
    function (wrapped, ...args) {
      const [barName, options] = args;
      const attribute = options?.alternative || this[barName as "bar1" | "bar2"]?.attribute;
      if (attribute !== ATTRIBUTE) return wrapped(...args);
      const status = this.actor ? standingOf(this.actor)?.status : undefined;
      if (!status?.maxStamina) return null;
      const { stamina, maxStamina: max } = status;
      return { type: "bar", attribute, value: stamina ?? 0, max, editable: true };
    },
  );

  wrap<Actor, Edit, Promise<unknown>>(
    actorMethod("modifyTokenAttribute"),
    async function (wrapped, ...args) {
      const [attribute, value, isDelta = false] = args;
      if (attribute !== ATTRIBUTE) return wrapped(...args);
      const status = standingOf(this)?.status;
      if (status) await performOrWarn(this, { steps: [edit(status, Math.trunc(value), isDelta)] });
      return this;
    },
  );
}

function edit(status: Status, value: number, isDelta: boolean): Step {
  if (!isDelta || status.ruleset !== "buffer") {
    return { action: setTo(status, "stamina", isDelta ? (status.stamina ?? 0) + value : value) };
  }
  if (value < 0) return { action: { type: "damage", amount: -value }, skipTemp: true };
  return { action: { type: "heal", amount: value, to: "stamina" } };
}
