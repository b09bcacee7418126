// The window that shows one actor's stamina panel and its recent actions.

import { html, nothing } from "lit";
import type { Action } from "stamina-engine/slim";
import type { PanelRequest } from "stamina-ui";
import { type ActorState, stateOrProblem } from "../actor/state.js";
import { system } from "../adapter/adapter.js";
import { worldRules } from "../adapter/settings.js";
import { textOf } from "../chat/card-text.js";
import { nameOf } from "../foundry/actors.js";
import { describeProblem, type Problem } from "../foundry/problems.js";
import { t } from "../foundry/text.js";
import { type PlayedEntry, undoable } from "../log/history.js";
import { take } from "../write/perform.js";
import { choicesOf, discardData, saveChoice } from "../write/save-choice.js";
import { undo } from "../write/undo.js";
import { button, lookAhead, select } from "./controls.js";
import { mustSave } from "./failure.js";
import { lackOf } from "./left-out.js";
import { monsterUseOptions } from "./monster-choice.js";
import { rulesLink } from "./rules-journal.js";
import { undoOrAsk } from "./undo-question.js";
import { openWindow } from "./window.js";

export const canOpenPanel = (actor: Actor): boolean =>
  actor.testUserPermission(game.user, "OBSERVER");

export function openPanel(actor: Actor): Promise<void> {
  const view = () => {
    if (worldRules().ruleset === "off") return html`<p>${t("rulesOff")}</p>`;
    const found = canOpenPanel(actor) ? stateOrProblem(actor) : null;
    const section = system().section?.(actor)?.() ?? nothing;
    const faulty = found && "problem" in found;
    // An `invalid` sheet may be fixed by typing in the adapter's section. So that problem is drawn
    // in the template below, where the section's inputs stay in place.
    if (faulty && found.problem !== "invalid") return problemView(actor, found);
    const main = faulty ? problemView(actor, found) : found && stateView(actor, found);
    return html`${main ?? html`<p>${t("panel.leftAlone")} ${lackOf(actor)}</p>`} ${section}
    ${game.user.isGM && !faulty ? monsterUseChoice(actor) : nothing}`;
  };
  const title = t("panel.title", { name: nameOf(actor) });
  return openWindow({ key: `panel ${actor.uuid}`, title, width: 400, subject: actor, view });
}

function stateView(actor: Actor, state: ActorState) {
  const { status, character, history, flags } = state;
  const { forecast, diceFor } = lookAhead(character);
  const latest = undoable(history).at(-1);
  return html`<stamina-panel
      .status=${status}
      .forecast=${forecast}
      .diceFor=${diceFor}
      .readOnly=${!actor.isOwner}
      .allowSet=${game.user.isGM}
      .undoLabel=${latest && textOf(state, latest).title}
      .speedLost=${system().speedLost(actor)}
      .speedOverride=${flags.speedLost}
      .feats=${system().feats?.(actor)}
      .saveBonus=${system().saveBonus(actor)}
      .houseRules=${character.sheet.houseRules}
      @stamina-action=${(request: PanelRequest<Action>) =>
        request.respondWith(take(actor, request.detail))}
      @stamina-undo=${(request: PanelRequest<null>) => request.respondWith(undo(actor))}
      @stamina-speed=${(request: PanelRequest<number | null>) =>
        request.respondWith(saveChoice(actor, { speedLost: request.detail }))}
    ></stamina-panel>
    ${latest ? recentActions(actor, state) : nothing} ${rulesLink(status.ruleset)}`;
}

function recentActions(actor: Actor, state: ActorState) {
  const row = (played: PlayedEntry) => {
    const { title, lines } = textOf(state, played);
    const takeBack = () => undoOrAsk(actor, played.entry.id);
    return html`<li>
      <p><strong>${title}</strong> ${lines.map((line) => html`<span>${line}</span>`)}</p>
      ${actor.isOwner ? button(t("undo"), takeBack, t("undoWhat", { title })) : nothing}
    </li>`;
  };
  return html`<details>
    <summary>${t("panel.history")}</summary>
    <ol class="stamina-history">${undoable(state.history).toReversed().map(row)}</ol>
  </details>`;
}

function monsterUseChoice(actor: Actor) {
  const { use: current } = choicesOf(actor);
  const options = [
    ["", t("panel.useDefault")] as const,
    ...monsterUseOptions(worldRules(), current),
  ];
  const choose = (use: (typeof options)[number][0]) =>
    mustSave(saveChoice(actor, { use: use || null }));
  return html`<label class="stamina-field">
    ${t("panel.use")} ${select(t("panel.use"), options, current ?? "", choose)}
  </label>`;
}

function problemView(actor: Actor, problem: Problem) {
  const repairable = game.user.isGM && problem.problem !== "newer";
  return html`<p role="alert">${describeProblem(actor, problem)}</p>
    ${repairable ? button(t("panel.startAfresh"), () => mustSave(discardData(actor))) : nothing}`;
}
