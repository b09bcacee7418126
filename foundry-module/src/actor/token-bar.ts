// A token bar reads only the system's data, and no hook offers it anything else.

import type { Status } from "stamina-engine/slim";
import { update } from "../foundry/changes.js";
import { t } from "../foundry/text.js";
import { actorMethod, wrap } from "../foundry/wrap.js";
import { changeBy, setTo, typedHp } from "../play/actions.js";
import { performOrWarn } from "../play/perform.js";
import { system } from "../systems/active.js";
import type { Step } from "./ledger.js";
import { standingOf } from "./standing.js";

const ATTRIBUTE = "staminaEngine";

type Read = Parameters<TokenDocument["getBarAttribute"]>;
type Edit = Parameters<Actor["modifyTokenAttribute"]>;

export function installTokenBar(): void {
  wrap<unknown, unknown[], TokenDocument.TrackedAttributesChoice[]>(
    "CONFIG.Token.documentClass.getTrackedAttributeChoices",
    (wrapped, ...args) => [
      ...wrapped(...args),
      { group: t("title"), value: ATTRIBUTE, label: t("tokenBar") },
    ],
  );

  // A prototype token borrows this method, and has an actor too.
  wrap<TokenDocument, Read, TokenDocument.GetBarAttributeReturn>(
    "CONFIG.Token.documentClass.prototype.getBarAttribute",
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
      const amount = Math.trunc(value);
      if (!status || (isDelta && amount === 0)) return this;
      await performOrWarn(this, { steps: [edit(status, amount, isDelta)] });
      return this;
    },
  );
}

/**
 * For a system whose hit point bar clamps an edit before anyone sees it, or cannot tell a typed number
 * from a hit. With `signed` false, signed edits are left to the system.
 */
export function editHitPointBar({ signed = true, showsTemp = false } = {}): void {
  wrap<Actor, Edit, Promise<unknown>>(
    actorMethod("modifyTokenAttribute"),
    async function (wrapped, ...args) {
      const [attribute, given, isDelta = false, isBar = true] = args;
      const ours = `system.${attribute}${isBar ? ".value" : ""}` === system.paths.hp;
      const standing = ours && (signed || !isDelta) && standingOf(this);
      if (!standing) return wrapped(...args);
      const value = Math.trunc(given);
      const temp = showsTemp && isBar ? standing.creature.temp : 0;
      // A total below the temporary hit points must not be read as dying.
      const hp = value > temp ? value - temp : value;
      const steps = isDelta ? [{ action: changeBy(value) }] : typedHp(standing, hp);
      const { temp: tempPath } = system.paths;
      if (!isDelta && tempPath && temp > 0 && hp === value) await update(this, { [tempPath]: 0 });
      await performOrWarn(this, { steps });
      return this;
    },
  );
}

function edit(status: Status, value: number, isDelta: boolean): Step {
  if (!isDelta) return { action: setTo(status, "stamina", value) };
  if (status.ruleset !== "buffer") {
    return { action: setTo(status, "stamina", (status.stamina ?? 0) + value), shift: value };
  }
  if (value < 0) return { action: { type: "damage", amount: -value }, skipTemp: true };
  return { action: { type: "heal", amount: value, to: "stamina" } };
}
