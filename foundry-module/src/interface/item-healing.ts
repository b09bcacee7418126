import { html } from "lit";
import { update } from "../foundry/changes.js";
import { FLAGS_PATH } from "../foundry/id.js";
import { t } from "../foundry/text.js";
import { HEALING_KINDS, markedKind } from "../write/healing.js";
import { select } from "./controls.js";
import { mustSave } from "./failure.js";
import { openWindow } from "./window.js";

/** Lets a game master say how an item's healing counts under `buffer`. */
export function openItemMark(item: Item): Promise<void> {
  const label = t("item.label");
  const options = (["auto", ...HEALING_KINDS] as const).map((k) => [k, t(`item.${k}`)] as const);
  const mark = (kind: string) => mustSave(update(item, { [`${FLAGS_PATH}.healing`]: kind }));
  const view = () =>
    html`<label class="stamina-field">
        ${label} ${select(label, options, markedKind(item) ?? "auto", mark)}
      </label>
      <p class="stamina-hint">${t("item.hint")}</p>`;
  const title = t("panel.title", { name: item.name });
  return openWindow({ key: `item ${item.uuid}`, title, width: 400, subject: item, view });
}
