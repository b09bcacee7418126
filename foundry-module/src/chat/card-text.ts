// The words of an entry's row on a card, which the panel shows too. The sentence for each event
// comes from `describe` in `ui`.

import type { Condition, Ruleset, Status } from "stamina-engine/slim";
import { describe, gaugeName, titleOf, t as uiText } from "stamina-ui/text";
import type { ActorState } from "../actor/derive-state.js";
import { Refusal } from "../foundry/refusal.js";
import { t } from "../foundry/text.js";
import { eventsOf, type PlayedEntry } from "../log/history.js";
import type { ActionResult } from "../log/play-action.js";
import { isRest } from "../log/rest.js";
import { changeOf, type Picture, pictureOf } from "./change.js";
import { marchText, marchTitle } from "./march-text.js";

/** One actor's row on a card. It is plain text, which must be escaped before it goes into HTML. */
export interface RowText {
  name: string;
  title: string;
  lines: string[];
  /** Numbered steps that follow the lines. */
  detail?: string[];
  picture?: Picture | undefined;
  /** The result of a roll that changed nothing, in place of the picture. */
  result?: string;
  /** What the player must not miss, and so is not folded away. */
  reminder?: string;
  /** The condition that the entry led to, if that is a new one. */
  condition?: Condition;
}

/**
 * An entry's title, from its actions. A `set` beside another action, and a rest's healing, are left
 * out of it.
 */
function titleOfActions(played: PlayedEntry): string {
  const { results, entry } = played;
  if (entry.march) return marchTitle(played, entry.march);
  if (entry.note?.includes(t("card.hungry"))) return t("card.hungryNight");
  const untitled = results.some(({ recorded }) => isRest(recorded.action))
    ? ["set", "heal"]
    : ["set"];
  const actions = results.filter(({ recorded }) => !untitled.includes(recorded.action.type));
  const titled = actions.length > 0 ? actions : results.slice(0, 1);
  return [...new Set(titled.map(({ recorded, events }) => titleOf(recorded.action, events)))].join(
    ", ",
  );
}

/** The lines for one action of an entry. A change of condition is told once, for the whole entry. */
function linesOf(
  { recorded: { action, drain, grows }, events }: ActionResult,
  ruleset: Ruleset,
): string[] {
  // A step that only moves the maximum has no line.
  if (grows) return [];
  const drained = drain ? [t("card.drained", { drain })] : [];
  if (drain && action.type === "damage" && action.amount === 0) return drained;
  const told = events.filter(({ type }) => type !== "conditionChanged");
  if (told.length === 0 && events.length > 0) return drained;
  return [...describe(action, told, { ruleset }).lines, ...drained];
}

/** A line for each pool that differs between two statuses. */
const poolLines = (was: Status, now: Status): string[] =>
  (["tempHp", "stamina", "hp", "surges", "marks"] as const)
    .filter((gauge) => was[gauge] !== now[gauge])
    .map((gauge) => {
      const values = { before: was[gauge] ?? 0, after: now[gauge] ?? 0 };
      return uiText("line.changed", { gauge: gaugeName(gauge, now.ruleset), ...values });
    });

function conditionLines(was: Status, now: Status): string[] {
  if (was.condition === now.condition) return [];
  const [before, after] = [was, now].map(({ condition }) => uiText(`condition.${condition}`));
  return [uiText("line.condition", { before: before ?? "", after: after ?? "" })];
}

/** All of an entry's row but the actor's name. */
export function textOf(state: ActorState, played: PlayedEntry): Omit<RowText, "name"> {
  const { entry, refersTo, refusal, results } = played;
  const title = titleOfActions(played) || t("card.needless");
  const note = entry.note ? [entry.note] : [];
  if (refusal) {
    return { title, lines: [...note, t("card.void", { reason: Refusal.from(refusal).message })] };
  }

  const { was, now, slain } = changeOf(state, played);
  const ending = [...conditionLines(was, now), ...(slain ? [t("card.slain")] : [])];
  const change = {
    picture: pictureOf(was, now, !!entry.march),
    ...(was.condition !== now.condition && { condition: now.condition }),
  };
  const undone = state.history.played.find((one) => one.entry.id === refersTo && one !== played);
  if (undone) {
    const lines = [...poolLines(was, now), ...ending];
    return { title: t("card.undone", { title: titleOfActions(undone) }), lines, ...change };
  }
  if (entry.march) {
    const totals = [...poolLines(was, now), ...ending];
    return { title, ...marchText(played, entry.march, totals), ...change };
  }
  const lines = results.flatMap((result) => linesOf(result, now.ruleset));
  const saved = eventsOf(played).some((event) => event.type === "saved" && event.passed);
  const result = saved && !change.picture && { result: t("card.saved") };
  // A save that is rolled without asking has had no prompt to say what being spent costs.
  if (saved && entry.once) return { title, lines, ...result, reminder: entry.note ?? "" };
  return { title, lines: [...note, ...lines, ...ending], ...change, ...result };
}
