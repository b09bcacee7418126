// Adds token bars for stamina and the body. Foundry reads bars only from the system's data and has
// no hook for more, so three of its methods are wrapped.

import type { Status } from "stamina-engine/slim";
import { type ActorState, stateOf } from "../actor/state.js";
import { actorMethod, system } from "../adapter/adapter.js";
import { clamp } from "../foundry/changes.js";
import { t } from "../foundry/text.js";
import { wrap } from "../foundry/wrap.js";
import type { RecordedAction, Step } from "../log/entry.js";
import { additionOf, lowestHp } from "../log/hit-points.js";
import { has, kills } from "../log/traits.js";
import { changeBy, typedHp } from "../write/actions.js";
import { performOrWarn } from "../write/perform.js";

interface Bar {
  label: string;
  /** The bar's values, or nothing where the ruleset has no such pool. */
  read(status: Status): { value: number; max: number } | undefined;
  edit(state: ActorState, value: number, isDelta: boolean): RecordedAction;
}

/** The module's two bars, by the attribute that a token stores for each. */
const BARS: Record<string, Bar> = {
  staminaEngine: {
    label: "tokenBar",
    read: ({ stamina, maxStamina: max }) => (max ? { value: stamina ?? 0, max } : undefined),
    edit({ status }, value, isDelta) {
      const stamina = clamp(
        value + (isDelta ? (status.stamina ?? 0) : 0),
        0,
        status.maxStamina ?? 0,
      );
      if (!isDelta) return { action: { type: "set", stamina } };
      if (!has(status).soaks) return { action: { type: "set", stamina }, shift: value };
      if (value < 0) return { action: { type: "lose", amount: -value } };
      return { action: { type: "heal", amount: value, to: "stamina" } };
    },
  },
  staminaEngineHp: {
    label: "hpBar",
    read: ({ hp, maxHp }) => ({ value: hp, max: maxHp }),
    edit({ status, sheet }, value, isDelta) {
      if (isDelta && value < 0)
        return { action: { type: "damage", amount: -value, bypassStamina: true } };
      if (isDelta) {
        // Under `buffer` the house rules decide how much a cure mends, so an exact rise must be a
        // `set`.
        const exact = has(status).soaks && status.condition !== "dead";
        const hp = Math.min(status.hp + value, status.maxHp);
        return exact
          ? { action: { type: "set", hp }, shift: value }
          : { action: { type: "heal", amount: value, dice: value, to: "hp" } };
      }
      const lowest = Math.max(lowestHp(sheet), kills(sheet) ? -Infinity : (sheet.lowestHp ?? 0));
      return { action: { type: "set", hp: clamp(value, lowest, status.maxHp) } };
    },
  },
};

const barFor = (attribute: unknown): Bar | undefined =>
  Object.hasOwn(BARS, String(attribute)) ? BARS[String(attribute)] : undefined;

type Read = Parameters<TokenDocument["getBarAttribute"]>;
type Edit = Parameters<Actor["modifyTokenAttribute"]>;

type Tracked = TokenDocument.TrackedAttributesDescription | null | undefined;

/**
 * Whether a caller wants single numbers and not bars, as the combat tracker's settings do. Such a
 * caller ends each bar's path with `value`, and later reads that path from the system's data, where
 * the module's bars are not.
 */
const wantsNumbers = (attributes: Tracked): boolean =>
  Boolean(attributes?.bar.length && attributes.bar.every((path) => path.at(-1) === "value"));

export function installTokenBars(): void {
  wrap<unknown, [Tracked], TokenDocument.TrackedAttributesChoice[]>(
    "CONFIG.Token.documentClass.getTrackedAttributeChoices",
    (wrapped, ...args) => {
      const bars = wantsNumbers(args[0]) ? [] : Object.entries(BARS);
      const added = bars.map(([value, { label }]) => ({
        group: t("title"),
        value,
        label: t(label),
      }));
      return [...wrapped(...args), ...added];
    },
  );

  // A prototype token borrows this method and has an `actor` too, so its bars are served as well.
  wrap<TokenDocument, Read, TokenDocument.GetBarAttributeReturn>(
    "CONFIG.Token.documentClass.prototype.getBarAttribute",
    function (wrapped, ...args) {
      const [barName, options] = args;
      const attribute = options?.alternative || this[barName as "bar1" | "bar2"]?.attribute;
      const bar = barFor(attribute);
      if (!bar) return wrapped(...args);
      const status = this.actor ? stateOf(this.actor)?.status : undefined;
      const pool = status && bar.read(status);
      return pool ? { type: "bar", attribute: String(attribute), ...pool, editable: true } : null;
    },
  );

  wrap<Actor, Edit, Promise<unknown>>(
    actorMethod("modifyTokenAttribute"),
    async function (wrapped, ...args) {
      const [attribute, value, isDelta = false] = args;
      const bar = barFor(attribute);
      if (!bar) return wrapped(...args);
      const state = stateOf(this);
      const amount = Math.trunc(value);
      if (state && (amount || !isDelta))
        await performOrWarn(this, { steps: [bar.edit(state, amount, isDelta)] });
      return this;
    },
  );
}

/**
 * Makes edits of the system's hit point bar go through the rules, for a system that clamps an edit
 * before any hook sees it, or cannot tell a typed number from a hit.
 * - `signed: false` leaves signed edits to the system.
 * - `clamps` leaves to it the signed edits that end outside the bar's range, since the system's bar
 *   stops there and its own damage does not.
 * - `showsTemp` is for a bar whose value includes temporary hit points.
 */
export function editHitPointBar({ signed = true, showsTemp = false, clamps = false } = {}): void {
  wrap<Actor, Edit, Promise<unknown>>(
    actorMethod("modifyTokenAttribute"),
    async function (wrapped, ...args) {
      const [attribute, given, isDelta = false, isBar = true] = args;
      const ours = `system.${attribute}${isBar ? ".value" : ""}` === system().paths.hp;
      const state = ours && (signed || !isDelta) && stateOf(this);
      if (!state) return wrapped(...args);
      const value = Math.trunc(given);
      if (clamps && isDelta && isBar && endsOutside(state, attribute, value))
        return wrapped(...args);
      const temp = showsTemp && isBar ? state.status.tempHp : 0;
      // A lower value takes the temporary hit points first, and a bar stops at its maximum.
      const tempHp = clamp(value - state.shown.value, 0, temp);
      const typed: Step[] = [typedHp(Math.min(value - tempHp, isBar ? state.shown.max : value))];
      if (tempHp !== temp) typed.push({ action: { type: "set", tempHp } });
      await performOrWarn(this, { steps: isDelta ? [{ action: changeBy(value) }] : typed });
      return this;
    },
  );
}

/**
 * Whether a change ends where the system's bar would stop it: below 0 where dying is the system's,
 * or above the bar's maximum for a total that was above it already.
 */
function endsOutside(state: ActorState, attribute: string, change: number): boolean {
  const { shown, sheet, creature, status } = state;
  const after = shown.value + (change < 0 ? Math.min(change + status.tempHp, 0) : change);
  if (after < 0) return !kills(sheet) && (sheet.lowestHp ?? 0) < 0;
  // If another field than the bar's maximum was mapped by mistake, the system's bar would cut off
  // what the rules add.
  const isBars = system().paths.max === `system.${attribute}.max`;
  const max = creature.sheet.hitPoints + additionOf(state);
  return isBars && Math.min(shown.value, after) > max;
}
