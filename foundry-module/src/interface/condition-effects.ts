// The window in which a game master attaches effects to the conditions.

import { html, nothing } from "lit";
import { t as uiText } from "stamina-ui";
import { attachableStatuses, sourceEffect } from "../actor/condition-effect.js";
import { system } from "../adapter/adapter.js";
import {
  ATTACHABLE,
  type Attachable,
  type Attachment,
  type Attachments,
  readAttachment,
} from "../adapter/attachments.js";
import { worldRules } from "../adapter/settings.js";
import { ID } from "../foundry/id.js";
import { t } from "../foundry/text.js";
import { has } from "../log/traits.js";
import { button, select } from "./controls.js";
import { openWindow, type WindowControl } from "./window.js";

type Option = readonly [string, string];
type Edit = (change: Attachment) => void;

const byLabel = ([, a]: Option, [, b]: Option) => a.localeCompare(b, game.i18n.lang);

/** The conditions of the world's ruleset, or all conditions while the rules are off. */
function shownConditions(): Attachable[] {
  const { ruleset } = worldRules();
  return ATTACHABLE.filter(
    (name) => ruleset === "off" || has({ ruleset }).soaks === (name === "spent"),
  );
}

export function openConditionEffects(): Promise<void> {
  let draft: Attachments = { ...game.settings.get(ID, "conditionEffects") };

  const view = ({ redraw, close }: WindowControl) => {
    const use = (attachments: Attachments) => {
      draft = attachments;
      redraw();
    };
    const save = async () => {
      await game.settings.set(ID, "conditionEffects", draft);
      close();
    };
    const { ready } = system().conditions ?? {};
    const rowOf = (condition: Attachable) => {
      const now = readAttachment(draft[condition]);
      return row(condition, now, (change) => use({ ...draft, [condition]: { ...now, ...change } }));
    };
    const body = html`<p>${t("attached.intro")}</p>
      <div class="stamina-line">
        ${ready ? button(t("attached.ready"), () => use(ready)) : nothing}
        ${button(t("attached.clear"), () => use({}))}
      </div>
      ${shownConditions().map(rowOf)}
      <p class="stamina-hint">${t("attached.ownHint")}</p>`;
    const footer = html`<div class="stamina-line stamina-main">
      ${button(t("rules.cancel"), close)} ${button(t("attached.save"), save)}
    </div>`;
    return { body, footer };
  };
  return openWindow({ key: "effects", title: t("menus.effects.name"), width: 620, view });
}

function row(condition: Attachable, now: Required<Attachment>, edit: Edit) {
  return html`<fieldset class="stamina-attachment">
    <legend>${uiText(`condition.${condition}`)}</legend>
    ${levelChoice(now.levels, edit)} ${statusChoice(now.statuses, edit)} ${effectChoice(now.effect, edit)}
  </fieldset>`;
}

const field = (label: string, options: Option[], chosen: string, choose: (value: string) => void) =>
  html`<label>${label} ${select(label, options, chosen, choose)}</label>`;

function levelChoice(levels: number, edit: Edit) {
  const most = system().conditions?.levels?.most;
  if (!most) return nothing;
  const options = Array.from(
    { length: most + 1 },
    (_, level): Option => [`${level}`, level ? `+${level}` : t("attached.none")],
  );
  return field(t("attached.levels"), options, `${Math.min(levels, most)}`, (level) =>
    edit({ levels: Number(level) }),
  );
}

/** A drop-down list for each chosen status, and an empty one for adding another. */
function statusChoice(statuses: string[], edit: Edit) {
  const known = attachableStatuses().map(({ id, name }): Option => [id, game.i18n.localize(name)]);
  const chosen = statuses.filter((id) => known.some(([other]) => other === id));
  const list = (id: string, index: number) => {
    const free = known.filter(([other]) => other === id || !chosen.includes(other)).sort(byLabel);
    const choose = (other: string) =>
      edit({ statuses: chosen.toSpliced(index, 1, other).filter(Boolean) });
    const label = t(index === 0 ? "attached.status" : "attached.another");
    return field(label, [["", t("attached.none")], ...free], id, choose);
  };
  return html`${[...chosen, ""].map(list)}`;
}

function effectChoice(uuid: string, edit: Edit) {
  const effects = game.items.contents.flatMap((item) =>
    item.effects.map(
      (effect): Option => [
        effect.uuid,
        t("attached.onItem", { item: item.name, effect: effect.name }),
      ],
    ),
  );
  const gone: Option[] = uuid && !sourceEffect(uuid) ? [[uuid, t("attached.gone")]] : [];
  const options: Option[] = [["", t("attached.none")], ...gone, ...effects.sort(byLabel)];
  return field(t("attached.own"), options, uuid, (effect) => edit({ effect }));
}
