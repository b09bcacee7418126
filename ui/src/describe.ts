// An action in words: its title, and the engine's lines in the host's language.

import {
  type Action,
  type DieSet,
  describeEvents,
  type Event,
  type Metamagic,
  type Ruleset,
  type Status,
} from "stamina-engine/slim";
import { type CountedKey, counted, type Key, keyUnder, t } from "./translate.js";

/** An action's title and lines. They are plain text, which a host must escape for HTML. */
export interface Description {
  title: string;
  lines: string[];
}

interface DescribeOptions {
  /** The character's ruleset. Under `buffer` the engine's hit points are called the body. */
  ruleset?: Ruleset | undefined;
  /**
   * Says only what onlookers see: how hard a hit was, what the dice cost, and the new condition.
   */
  hideTotals?: boolean | undefined;
  /** Leaves out the faces of dice, for a roll of which only the total is known. */
  hideFaces?: boolean | undefined;
}

function translate(key: string, values: Record<string, string>, ruleset?: Ruleset): string {
  const { count, dc } = values;
  if (key === "line.saved" && isEasySave(Number(dc))) return t("note.easySave", values);
  if (count) return counted(keyUnder(ruleset, key as CountedKey), Number(count), values);
  return t(keyUnder(ruleset, key as Key), values);
}

/** Puts an action and the events that it caused into words. */
export function describe(
  action: Action,
  events: readonly Event[],
  { ruleset, hideTotals = false, hideFaces }: DescribeOptions = {},
): Description {
  const lines = describeEvents(events, {
    action: action.type,
    hideTotals,
    translate: (key, values) =>
      translate(hideFaces && key.startsWith("line.rolled") ? "line.rolled" : key, values, ruleset),
  });
  const text = action.type === "surge" && action.description?.trim();
  if (text) lines.unshift(t("note.quote", { text }));
  if (lines.length === 0 && !hideTotals) lines.push(t("note.nothing"));
  return { title: titleOf(action, events), lines };
}

/** What the daily limit on spells still allows. It is blank where the house rules set none. */
export function levelsLeftText({ paidLevelsLeft: left }: Status): string {
  if (left === null) return "";
  return left > 0 ? counted("status.levelsLeft", left) : t("status.noLevelsLeft");
}

/** Whether any face of the die meets a DC. Such a save is called easy, as "DC 0" reads as a fault. */
export const isEasySave = (dc: number): boolean => dc <= 1;

/** Names the save that is due. */
export function saveText(dc: number): string {
  return isEasySave(dc) ? t("status.easySave") : t("status.saveDc", { dc });
}

export function diceText({ count, sides }: DieSet): string {
  return `${count}d${sides}`;
}

export function metamagicText(metamagic: readonly Metamagic[]): string {
  return metamagic
    .map((entry) => (typeof entry === "number" ? `+${entry}` : t(`feat.${entry}`)))
    .join(", ");
}

/** An action's title. `events` matter only for a `set`, to tell whether it revived or killed. */
export function titleOf(action: Action, events: readonly Event[] = []): string {
  switch (action.type) {
    case "set": {
      const change = events.find((event) => event.type === "conditionChanged");
      if (change?.before === "dead") return t("title.revived");
      return t(action.dead || change?.after === "dead" ? "title.killed" : "action.set");
    }
    case "heal":
      return t("title.heal");
    case "sleep":
      return t(action.poorly ? "title.badCamp" : "action.sleep");
    case "exert":
      return t(action.handledWell ? "title.exertWell" : "title.exertPoorly");
    case "travel":
      return t(action.hard ? "title.travelHard" : "action.travel");
    case "surge":
      if (action.source === "power") return t("title.power");
      return t("title.surge", { source: t(`source.${action.source}`) });
    case "augment":
      return t("title.augment", { roll: t(`roll.${action.roll}`) });
    case "cast": {
      const metamagic = metamagicText(action.metamagic ?? []);
      return t(metamagic ? "title.castWith" : "title.cast", { level: action.level, metamagic });
    }
    default:
      return t(`action.${action.type}`);
  }
}
