// The part of an actor's panel in which its owner types what the system lacks.

import { html } from "lit";
import { ref } from "lit/directives/ref.js";
import { flagChanges } from "../../actor/ledger.js";
import { withSystemNumbers } from "../../actor/overlay.js";
import { standingOf } from "../../actor/standing.js";
import { update, valueAt } from "../../foundry/changes.js";
import { t } from "../../foundry/text.js";
import { setSystemSection } from "../../interface/panel.js";
import { registerMenu } from "../../interface/window.js";
import { mappedValue, typedValue } from "./creature.js";
import { openMapping, showValue } from "./form.js";
import { asNumber } from "./lookup.js";
import { type Field, mapping, SHEET_FIELDS } from "./mapping.js";

export function installForms(): void {
  registerMenu("mapping", "fa-solid fa-route", () => openMapping());
  setSystemSection((actor) => {
    const mappable = actor.isOwner && !actor.pack && mappedValue(actor, "hp") !== undefined;
    return mappable ? () => section(actor) : undefined;
  });
}

function section(actor: Actor) {
  const standing = standingOf(actor);
  const rows = SHEET_FIELDS.map((field) =>
    row(field, typedValue(actor, field), mappedValue(actor, field), (value) =>
      update(actor, flagChanges({ typed: { [field]: value } })),
    ),
  );
  // Under `buffer` the sheet shows the rules' maximum, so the system's own is offered here.
  if (standing?.status.ruleset === "buffer" && valueAt(actor._source, mapping.max) !== undefined) {
    const max = withSystemNumbers(actor, () => mappedValue(actor, "max"));
    const store = (value: number | null) => value && update(actor, { [mapping.max]: value });
    rows.push(row("max", max, max, store, "mapped.systemMax"));
  }
  // Once open it stays so, though typing the missing number brings the actor into the rules.
  const open = (details: Element | undefined) => !standing && details?.setAttribute("open", "");
  return html`<details ${ref(open)}>
    <summary>${t("mapped.typed")}</summary>
    <p class="stamina-hint">${t("mapped.typedHint")}</p>
    ${rows}
  </details>`;
}

function row(
  field: Field,
  typed: number | undefined,
  found: number | undefined,
  store: (value: number | null) => unknown,
  label = `mapped.field.${field}`,
) {
  const onChange = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    const { value = null, fault } = input.value.trim() ? asNumber(field, input.value) : {};
    input.ariaInvalid = String(Boolean(fault));
    const message = input.parentElement?.nextElementSibling;
    if (message) message.textContent = fault?.() ?? "";
    if (!fault) store(value);
  };
  const shown = (value: number | undefined) => (value === undefined ? "" : showValue(field, value));
  return html`<label class="stamina-typed">
      ${t(label)}
      <input type="text" .value=${shown(typed)} placeholder=${shown(found)} @change=${onChange} />
    </label>
    <p class="stamina-error" role="status"></p>`;
}
