// The results of a check in words, for its window and for a report that can be shared.

import { type Condition, catalog, type HouseRules } from "stamina-engine/slim";
import { presetOf, t as uiText } from "stamina-ui/text";
import { t } from "../foundry/text.js";
import type { Outcome, SkipReason, Value } from "./outcome.js";
import type { Line } from "./run.js";

export const titleOf = ({ name }: Line): string => t(`check.case.${name}`);

export const groupOf = ({ ruleset }: Line): string =>
  t(ruleset ? `settings.ruleset.${ruleset}` : "check.afterwards");

/** The skip reasons that have their own label in the result column, and need no detail line. */
const VERDICTS: Partial<Record<SkipReason, string>> = { system: "absent", rules: "ruledOut" };

export const verdictOf = (outcome: Outcome): string =>
  t(`check.state.${(outcome.state === "skipped" && VERDICTS[outcome.why]) || outcome.state}`);

/** The name of a preset, or else each house rule that is not as written. */
export function houseRulesInWords(houseRules: HouseRules): string {
  const preset = presetOf(houseRules);
  if (preset) return uiText(`preset.${preset}.name`);
  const changed = catalog().houseRules.flatMap(({ name, default: written }) => {
    const value = houseRules[name] ?? written;
    const text = typeof value === "number" ? value : uiText(`houseRules.${value ? "on" : "off"}`);
    return value === written ? [] : `${uiText(`houseRule.${name}.name`)} ${text}`;
  });
  return changed.join(", ");
}

function inWords(value: Value): Value {
  if (typeof value === "number") return value;
  if (value === "none") return t("check.none");
  const names = value.split(", ") as Condition[];
  return names.map((name) => uiText(`condition.${name}`)).join(", ");
}

/**
 * The lines that explain an outcome. An error's message may hold names from the world, so a
 * `shared` report gives only the error's kind and the packages in its stack.
 */
export function detailsOf(outcome: Outcome, { shared = false } = {}): string[] {
  if (outcome.state === "skipped")
    return VERDICTS[outcome.why] ? [] : [t(`check.skipped.${outcome.why}`)];
  if (outcome.state !== "failed") return [];
  if (outcome.why === "hung") return [t("check.hung")];
  if (outcome.why === "error") {
    const { message, kind, packages } = outcome;
    return [t("check.error", { detail: shared ? [kind, ...packages].join(", ") : message })];
  }
  return outcome.differences.map(({ what, expected, got }) =>
    t("check.differs", {
      what: t(`check.what.${what}`),
      expected: inWords(expected),
      got: inWords(got),
    }),
  );
}

export const countOf = (lines: Line[], state: Outcome["state"]): number =>
  lines.filter(({ outcome }) => outcome.state === state).length;

export function summaryOf(lines: Line[]): string {
  const [passed, failed] = [countOf(lines, "passed"), countOf(lines, "failed")];
  return t("check.summary", { passed, failed, skipped: countOf(lines, "skipped") });
}

/** The report to share: plain text with the versions in use, and no name from the world. */
export function reportOf(lines: Line[], houseRules: HouseRules): string {
  const modules = game.modules.contents.filter(({ active }) => active);
  const results = lines.flatMap((line) => [
    `${verdictOf(line.outcome)}: ${titleOf(line)} (${groupOf(line)})`,
    ...detailsOf(line.outcome, { shared: true }).map((detail) => `    ${detail}`),
  ]);
  const versions = [game.system, ...modules].map(({ id, version }) => `${id} ${version ?? "?"}`);
  const rules = t("check.houseRules", { rules: houseRulesInWords(houseRules) });
  const about = [`Foundry ${game.version}`, ...versions, rules];
  return [summaryOf(lines), "", ...about, "", ...results].join("\n");
}
