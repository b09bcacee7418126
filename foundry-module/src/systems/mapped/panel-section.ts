// The part of an actor's panel in which its owner types the numbers that the system lacks.

import { html } from "lit";
import { ref } from "lit/directives/ref.js";
import type { SystemAdapter, Toolkit } from "../../toolkit.js";
import { foundValue, mappedValue, typedValue } from "./creature.js";
import { asNumber } from "./lookup.js";
import { type Field, SHEET_FIELDS } from "./mapping.js";
import { showValue } from "./mapping-form.js";
import type { MappingSetting } from "./mapping-setting.js";
import type { Resize } from "./quirks.js";

export function typedSection(setting: MappingSetting, resize: Resize): SystemAdapter["section"] {
  return (actor) => {
    const isCreature = !actor.pack && !setting.quirks?.leftAlone?.includes(actor.type);
    const mappable = actor.isOwner && isCreature && mappedValue(setting, actor, "hp") !== undefined;
    return mappable ? () => section(setting, resize, actor) : undefined;
  };
}

function section(setting: MappingSetting, resize: Resize, actor: Actor) {
  const { kit, mapping } = setting;
  const { t } = kit;
  const state = kit.standingOf(actor);
  const rows = SHEET_FIELDS.map((field) =>
    row(kit, field, typedValue(kit, actor, field), foundValue(setting, actor, field), (value) =>
      kit.saveChoice(actor, { typed: { [field]: value } }),
    ),
  );
  // The actor sheet shows the raised maximum, so the system's own is edited here.
  const raised = state && kit.additionOf(state) !== 0;
  if (raised && kit.storedValue(actor, mapping.max) !== undefined) {
    const max = state.creature.sheet.hitPoints;
    const store = (value: number | null) =>
      value && resize(actor, () => kit.update(actor, { [mapping.max]: value }));
    rows.push(row(kit, "max", max, max, store, "mapped.systemMax"));
  }
  // The section opens for an actor that is left alone. `open` is never unset, so it stays open when
  // typing the missing number brings the actor under the rules.
  const open = (details: Element | undefined) => !state && details?.setAttribute("open", "");
  return html`<details ${ref(open)}>
    <summary>${t("mapped.typed")}</summary>
    <p class="stamina-hint">${t("mapped.typedHint")}</p>
    ${rows}
  </details>`;
}

function row(
  kit: Toolkit,
  field: Field,
  typed: number | undefined,
  found: number | undefined,
  store: (value: number | null) => unknown,
  label = `mapped.field.${field}`,
) {
  const onChange = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    const { value = null, fault } = input.value.trim() ? asNumber(kit, field, input.value) : {};
    input.ariaInvalid = String(Boolean(fault));
    const message = input.parentElement?.nextElementSibling;
    if (message) message.textContent = fault?.() ?? "";
    if (!fault) store(value);
  };
  const shown = (value: number | undefined) => (value === undefined ? "" : showValue(field, value));
  return html`<label class="stamina-typed">
      ${kit.t(label)}
      <input type="text" .value=${shown(typed)} placeholder=${shown(found)} @change=${onChange} />
    </label>
    <p class="stamina-error" role="status"></p>`;
}
