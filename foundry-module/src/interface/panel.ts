import { html, nothing, type TemplateResult } from "lit";
import type { Action } from "stamina-engine/slim";
import type { PanelRequest } from "../../../ui/src/index.js";
import { clearedFlags, type Entry, type Flags, flagChanges, readFlags } from "../actor/ledger.js";
import { describeProblem, type Problem } from "../actor/problems.js";
import { examine, type Standing } from "../actor/standing.js";
import { api } from "../api.js";
import { entryLines, entryTitle } from "../chat/content.js";
import { update } from "../foundry/changes.js";
import { t } from "../foundry/text.js";
import { orWarn, undo } from "../play/perform.js";
import { MONSTER_USES, worldRules } from "../settings.js";
import { system } from "../systems/active.js";
import { button, lookAhead, nameOf, select } from "./controls.js";
import { openWindow } from "./window.js";

export const canOpenPanel = (actor: Actor): boolean =>
  actor.testUserPermission(game.user, "OBSERVER");

type Section = (actor: Actor) => (() => TemplateResult) | undefined;

/** What the game system adds to an actor's panel, if anything. */
export let systemSection: Section = () => undefined;

export function setSystemSection(section: Section): void {
  systemSection = section;
}

export function openPanel(actor: Actor): Promise<void> {
  const view = () => {
    if (worldRules().ruleset === "off") return html`<p>${t("rulesOff")}</p>`;
    const found = canOpenPanel(actor) ? examine(actor) : null;
    const section = systemSection(actor)?.() ?? nothing;
    const faulty = found && "problem" in found;
    // A sheet that the rules cannot use may be put right in the section, which must keep its place.
    if (faulty && found.problem !== "invalid") return problemView(actor, found);
    const main = faulty ? problemView(actor, found) : found && standingView(actor, found);
    return html`${main ?? html`<p>${t("panel.leftAlone")}</p>`} ${section}
    ${game.user.isGM && !faulty ? useChoice(actor) : nothing}`;
  };
  const title = t("panel.title", { name: nameOf(actor) });
  return openWindow({ key: `panel ${actor.uuid}`, title, width: 400, view });
}

const saveChoice = (actor: Actor, choice: Partial<Flags>) => update(actor, flagChanges(choice));

function standingView(actor: Actor, { status, ledger, flags }: Standing) {
  const { forecast, diceFor } = lookAhead(ledger.character);
  const latest = ledger.log.at(-1);
  return html`<stamina-panel
      .status=${status}
      .forecast=${forecast}
      .diceFor=${diceFor}
      .readOnly=${!actor.isOwner}
      .allowSet=${game.user.isGM}
      .undoLabel=${latest && entryTitle(latest)}
      .speedLost=${system.speedLost(actor)}
      .speedOverride=${flags.speedLost}
      .feats=${system.feats?.(actor)}
      .saveBonus=${system.saveBonus(actor)}
      @stamina-action=${(request: PanelRequest<Action>) =>
        request.respondWith(api.apply(actor, request.detail))}
      @stamina-undo=${(request: PanelRequest<null>) => request.respondWith(undo(actor))}
      @stamina-speed=${(request: PanelRequest<number | null>) =>
        request.respondWith(saveChoice(actor, { speedLost: request.detail }))}
    ></stamina-panel>
    ${latest ? history(actor, ledger.log) : nothing}`;
}

function history(actor: Actor, log: Entry[]) {
  const row = (entry: Entry) => {
    const title = entryTitle(entry);
    const takeBack = () => orWarn(actor, undo(actor, entry.id));
    return html`<li>
      <p><strong>${title}</strong> ${entryLines(entry).map((line) => html`<span>${line}</span>`)}</p>
      ${actor.isOwner ? button(t("undo"), takeBack, t("undoWhat", { title })) : nothing}
    </li>`;
  };
  return html`<details>
    <summary>${t("panel.history")}</summary>
    <ol class="stamina-history">${log.toReversed().map(row)}</ol>
  </details>`;
}

function useChoice(actor: Actor) {
  const options = [
    ["", t("panel.useDefault")] as const,
    ...MONSTER_USES.map((use) => [use, t(`settings.monsters.${use}`)] as const),
  ];
  const choose = (use: (typeof options)[number][0]) => saveChoice(actor, { use: use || null });
  return html`<label class="stamina-field">
    ${t("panel.use")} ${select(t("panel.use"), options, readFlags(actor).use ?? "", choose)}
  </label>`;
}

function problemView(actor: Actor, problem: Problem) {
  const repairable = game.user.isGM && problem.problem !== "newer";
  return html`<p role="alert">${describeProblem(actor, problem)}</p>
    ${repairable ? button(t("panel.startAfresh"), () => update(actor, clearedFlags())) : nothing}`;
}
