import type { Status } from "stamina-engine/slim";
import { saveText } from "./describe.js";
import { gaugeName, t } from "./translate.js";

/** What the rules add to a character's hit points, as one line of text for a tooltip. */
export function summaryOf(status: Status): string {
  const { ruleset, hp, maxHp, hpCap, stamina, maxStamina, surges, maxSurges, marks } = status;
  const { condition, paidLevelsLeft, saveDc, actionPenalty, down, downBy } = status;
  const reading = (name: string, value: number, max: number | null = null) =>
    `${name} ${max === null ? value : t("status.of", { value, max })}`;
  const parts = [
    t(`condition.${condition}`),
    ruleset === "buffer" && reading(gaugeName("hp", ruleset), hp, maxHp),
    stamina !== null && !!maxStamina && reading(t("gauge.stamina"), stamina, maxStamina),
    marks !== null && reading(t("gauge.marks"), marks),
    hpCap < maxHp && reading(t("gauge.hpCap"), hpCap),
    surges !== null && reading(t("gauge.surges"), surges, maxSurges),
    !!paidLevelsLeft && reading(t("gauge.paidLevelsLeft"), paidLevelsLeft),
    saveDc !== null && saveText(saveDc),
    actionPenalty > 0 && !down && t("status.actionLost"),
    downBy !== null && condition !== "dead" && t(`status.downBy.${downBy}`),
  ];
  return parts.filter(Boolean).join(" · ");
}
