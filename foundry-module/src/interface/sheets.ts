// The module's controls on actor and item sheets, on the token HUD and in the sidebar.

import { html } from "lit";
import { summaryOf } from "stamina-ui";
import { stateOf } from "../actor/state.js";
import { system } from "../adapter/adapter.js";
import { creatureOf } from "../adapter/creature.js";
import { t } from "../foundry/text.js";
import { button, toElement } from "./controls.js";
import { openItemMark } from "./item-healing.js";
import { canOpenPanel, openPanel } from "./panel.js";
import { openParty } from "./party-window.js";
import { noteTyping, showTotal, takeOverInputs } from "./sheet-inputs.js";
import { canWeigh, weighButton } from "./weigh-window.js";

const ICON = "fa-solid fa-heart-pulse";

/** The parts of a window that these hooks rely on, whichever class it is of. */
interface App {
  document: Actor | Item;
  actor?: Actor;
  object?: { actor: Actor | null; documentName?: string };
}

/**
 * `Hooks.on` for a hook that is named after an application class. fvtt-types lists few of those.
 */
function onApp<Second>(hook: string, listener: (app: App, second: Second) => void): void {
  Hooks.on(hook as "init", listener as () => void);
}

export function installSheets(): void {
  // An ApplicationV1 actor sheet does not fire `renderApplication`, so it needs its own hook.
  for (const hook of ["renderApplicationV2", "renderApplication", "renderActorSheet"]) {
    onApp<HTMLElement | HTMLElement[]>(hook, ({ document, actor, object }, roots) => {
      const root = "nodeType" in roots ? roots : roots[0];
      const subject = document ?? actor ?? object;
      if (!root || subject?.documentName !== "Actor") return;
      noteTyping(root);
      showTotal(subject as Actor, root);
    });
  }
  onApp<HTMLElement>("renderActorSheetV2", (app, root) =>
    addBarAndInputs(app.document as Actor, root),
  );
  onApp<HTMLElement[]>("renderActorSheet", ({ document }, roots) => {
    if (roots[0]) addBarAndInputs(document as Actor, roots[0]);
  });

  onApp<object[]>("getHeaderControlsDocumentSheetV2", ({ document }, controls) => {
    const onClick = headerAction(document);
    if (onClick) controls.push({ icon: ICON, label: t("title"), action: "stamina", onClick });
  });
  for (const hook of ["getActorSheetHeaderButtons", "getItemSheetHeaderButtons"]) {
    onApp<object[]>(hook, ({ document }, buttons) => {
      const onclick = headerAction(document);
      if (onclick) buttons.unshift({ icon: ICON, label: t("title"), class: "stamina", onclick });
    });
  }

  onApp<HTMLElement>("renderTokenHUD", ({ object }, root) => {
    const actor = object?.actor;
    if (!actor || !stateOf(actor) || !canOpenPanel(actor)) return;
    const icon = html`<i class=${ICON} inert></i>`;
    const control = toElement(button(icon, () => openPanel(actor), t("panel.open")));
    control.classList.add("control-icon");
    control.dataset.tooltip = "STAMINA.Module.panel.open";
    root.querySelector(".col.right")?.append(control);
  });

  onApp<HTMLElement>("renderActorDirectory", (_app, root) => {
    if (!game.user.isGM || root.querySelector(".stamina-open-party")) return;
    const text = html`<i class=${ICON} inert></i> ${t("party.title")}`;
    const control = toElement(button(text, openParty));
    control.classList.add("stamina-open-party");
    root.querySelector(".header-actions")?.append(control);
  });

  onApp<HTMLElement>("renderCombatTracker", (_app, root) => {
    if (!canWeigh() || root.querySelector(".stamina-open-weighing")) return;
    const control = toElement(weighButton(() => "combat"));
    control.classList.add("stamina-open-weighing");
    root.querySelector(".combat-tracker-header")?.append(control);
  });
}

/**
 * What the header button of a document's sheet does, or `undefined` for no button. A game master
 * also gets one for a creature that is left alone, to bring it under the rules.
 */
function headerAction(document: Actor | Item): (() => unknown) | undefined {
  const { isGM } = game.user;
  if (document.documentName === "Item") return isGM ? () => openItemMark(document) : undefined;
  if (document.documentName !== "Actor" || !canOpenPanel(document)) return undefined;
  const shows = (isGM ? creatureOf : stateOf)(document) || system().section?.(document);
  return shows ? () => openPanel(document) : undefined;
}

function addBarAndInputs(actor: Actor, root: HTMLElement): void {
  root.querySelector("stamina-bar")?.remove();
  const status = canOpenPanel(actor) && stateOf(actor)?.status;
  if (!status) return;

  const bar = Object.assign(document.createElement("stamina-bar"), { status, openable: true });
  bar.className = "stamina-sheet-bar";
  bar.dataset.tooltipText = summaryOf(status);
  bar.addEventListener("stamina-open", () => openPanel(actor));
  const anchors = system().barAnchors.map((selector) => root.querySelector(selector));
  anchors.find(Boolean)?.after(bar);
  takeOverInputs(actor, root);
}
