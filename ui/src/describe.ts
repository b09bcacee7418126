// The working of an action in words. Every number comes from an event as it is.

import type { Action, DieSet, Event, Metamagic } from "stamina-engine/slim";
import { counted, t } from "./translate.js";

/** Plain text, which a host must escape before it goes into HTML. */
export interface Description {
  title: string;
  lines: string[];
}

type EventOf<T extends Event["type"]> = Extract<Event, { type: T }>;
/** A line, or false where there is nothing to say. */
type Line = string | false;

const MOST_FACES_LISTED = 24;

/**
 * Explains an action. With `hideTotals` it says only what onlookers see: how hard a hit was,
 * what the dice cost, and the new condition.
 */
export function describe(
  action: Action,
  events: readonly Event[],
  { hideTotals = false } = {},
): Description {
  const lines = events
    .flatMap((event) => (hideTotals ? seen(event, action, events) : working(event, action, events)))
    .filter((line) => line !== false);
  const text = action.type === "surge" && action.description?.trim();
  if (text) lines.unshift(t("line.quote", { text }));
  if (lines.length === 0 && !hideTotals) lines.push(t("line.nothing"));
  return { title: titleOf(action, events), lines };
}

export function diceText({ count, sides }: DieSet): string {
  return `${count}d${sides}`;
}

export function metamagicText(metamagic: readonly Metamagic[]): string {
  return metamagic
    .map((entry) => (typeof entry === "number" ? `+${entry}` : t(`feat.${entry}`)))
    .join(", ");
}

/** Only the `events` can tell a `set` that revives from any other. */
export function titleOf(action: Action, events: readonly Event[] = []): string {
  switch (action.type) {
    case "set": {
      const change = events.find((event) => event.type === "conditionChanged");
      if (change?.before === "dead") return t("title.revived");
      return t(action.dead || change?.after === "dead" ? "title.killed" : "action.set");
    }
    case "heal":
      return t("title.heal");
    case "exert":
      return t(action.handledWell ? "title.exertWell" : "title.exertPoorly");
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

/** The lines from which no pool, maximum or DC can be worked out. */
function seen(event: Event, action: Action, events: readonly Event[]): Line[] {
  switch (event.type) {
    case "tempHpTook":
      return [t("line.hit", { amount: event.amount })];
    case "damaged": {
      const { amount } = event;
      if (action.type === "lose") return [t("line.lost", { amount })];
      return [action.type === "damage" && !tempHpTook(events) && t("line.hit", { amount })];
    }
    case "augmented":
      return [t("line.augmented", { bonus: event.bonus })];
    case "cast":
      return [t("line.cost", { cost: event.cost })];
    case "saved":
      return [t(event.passed ? "line.staysUp" : "line.collapses")];
    case "timePassed":
      return [counted(`time.${event.unit}`, event.count)];
    case "conditionChanged": {
      const [before, after] = [t(`condition.${event.before}`), t(`condition.${event.after}`)];
      return [t("line.condition", { before, after })];
    }
    default:
      return [];
  }
}

function working(event: Event, action: Action, events: readonly Event[]): Line[] {
  switch (event.type) {
    case "rolled":
      return [rolled(event, action)];
    case "exerted": {
      const { base, encumbrance, cost } = event;
      const inMarks = events.some(({ type }) => type === "marksChecked");
      return [
        inMarks ? counted("line.marks", cost) : t("line.cost", { cost }),
        encumbrance > 0 && t("line.encumbrance", { base, encumbrance }),
      ];
    }
    case "marksChecked": {
      const { total, marks } = event;
      return [t(event.passed ? "line.marksHeld" : "line.marksFailed", { total, marks })];
    }
    case "tempHpTook": {
      const { amount, taken } = event;
      return [
        ...seen(event, action, events),
        t(taken === amount ? "line.tempTookAll" : "line.tempTook", { taken }),
      ];
    }
    case "damaged":
      return [
        ...seen(event, action, events),
        split(event, action, events),
        event.overkill > 0 && t("line.overkill", { overkill: event.overkill }),
      ];
    case "saved":
      return [
        t("line.saved", { total: event.total, dc: event.dc }),
        event.natural && t("line.natural"),
        ...seen(event, action, events),
      ];
    case "treated": {
      const { check, dc } = event;
      return [t(event.passed ? "line.treated" : "line.untreated", { check, dc })];
    }
    case "healed":
      return [
        event.staminaRestored > 0 && t("line.staminaRestored", { count: event.staminaRestored }),
        event.hpRestored > event.hpOffered && t("line.fromZero"),
        event.noHpBecause
          ? t(`noHp.${event.noHpBecause}`)
          : counted("line.hpRestored", event.hpRestored),
      ];
    case "changed": {
      const { before, after } = event;
      return [t("line.changed", { gauge: t(`gauge.${event.gauge}`), before, after })];
    }
    default:
      return seen(event, action, events);
  }
}

function rolled({ sides, faces, total }: EventOf<"rolled">, action: Action): string {
  const values = { dice: diceText({ count: faces.length, sides }), total, faces: faces.join(", ") };
  if (faces.length === 1 || faces.length > MOST_FACES_LISTED) return t("line.rolled", values);
  return t(action.type === "exert" ? "line.rolledLower" : "line.rolledFaces", values);
}

/** How a hit or a cost was shared between the pools, where that is news. */
function split(
  { absorbed, overflow }: EventOf<"damaged">,
  action: Action,
  events: readonly Event[],
): Line {
  if (absorbed > 0 && overflow > 0) return t("line.overflow", { absorbed, overflow });
  if (action.type !== "damage" && action.type !== "lose") return overflow > 0 && t("line.unpaid");
  return (
    absorbed > 0 && t(tempHpTook(events) ? "line.absorbedRest" : "line.absorbed", { absorbed })
  );
}

function tempHpTook(events: readonly Event[]): boolean {
  return events.some(({ type }) => type === "tempHpTook");
}
