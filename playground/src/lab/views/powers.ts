// Shows the spells, breaths and other options that came with a fighter from Foundry.

import { html, nothing } from "lit";
import type { FighterOption } from "stamina-engine/slim";
import type { Powers } from "../../party/fight.js";
import { allFoes } from "../odds/balance.js";
import type { Setup } from "../setup/setup.js";
import { counted } from "./words.js";

function optionText(option: FighterOption): string {
  const { damage, bonus, dc, save, half, targets, times, uses, recharge, level } = option;
  const parts = [
    `${(times ?? 1) > 1 ? `${times}x ` : ""}${damage}`,
    bonus != null && `${bonus < 0 ? "" : "+"}${bonus} to hit`,
    dc != null && `DC ${dc} ${save ?? "dexterity"}${half ? " for half" : ""}`,
    (targets ?? 1) > 1 && `${targets} targets`,
    level && `level ${level}`,
    recharge ? `recharge ${recharge}` : uses != null && counted(uses, "use"),
  ];
  return parts.filter(Boolean).join(", ");
}

export function powersList(powers: Powers | undefined) {
  if (!powers?.options.length) return nothing;
  const { options, slots } = powers;
  const inSlots = slots.length > 0 ? `, with slots of ${slots.join("/")} by level` : "";
  return html`<details class="powers">
    <summary>${counted(options.length, "option")} in place of attacks${inSlots}</summary>
    <ul>${options.map((option) => html`<li>${optionText(option)}</li>`)}</ul>
  </details>`;
}

/** A note that names what Foundry could not read of either side, if there is any. */
export function unreadText({ party, fights }: Setup): string | undefined {
  const lines = [...allFoes(fights), ...party].flatMap(({ name, powers }) =>
    powers?.unread.length ? `${name} (${powers.unread.join(", ")})` : [],
  );
  if (lines.length === 0) return undefined;
  return `Not read from Foundry, and so not played: ${[...new Set(lines)].join("; ")}.`;
}
