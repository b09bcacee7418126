// The module's controls on sheets, old and new, on the token HUD and in the actor directory.

import { html } from "lit";
import { describeError, parseEntry, parseWhole } from "../../../ui/src/text.js";
import { changeBy, typedHp } from "../commands/actions.js";
import { system } from "../commands/adapter.js";
import { creatureOf } from "../commands/creature.js";
import { performOrWarn } from "../commands/perform.js";
import { standingOf } from "../commands/standing.js";
import { update } from "../host/changes.js";
import { attempt, t, warn } from "../host/text.js";
import { button, toElement } from "./controls.js";
import { openItemMark } from "./item-mark.js";
import { canOpenPanel, openPanel } from "./panel.js";
import { openParty } from "./party.js";

const ICON = "fa-solid fa-heart-pulse";
const MOST_HIT_POINTS = 1_000_000;

/** The parts of a window that these hooks rely on, whichever class it is of. */
interface App {
  document: Actor | Item;
  object?: { actor: Actor | null };
}

/** Hooks are named after window classes, and fvtt-types lists few of those. */
function onApp<Second>(hook: string, listener: (app: App, second: Second) => void): void {
  Hooks.on(hook as "init", listener as () => void);
}

export function installSheets(): void {
  onApp<HTMLElement>("renderActorSheetV2", (app, root) => decorate(app.document as Actor, root));
  onApp<HTMLElement[]>("renderActorSheet", ({ document }, roots) => {
    if (roots[0]) decorate(document as Actor, roots[0]);
  });

  onApp<object[]>("getHeaderControlsDocumentSheetV2", ({ document }, controls) => {
    const onClick = opener(document);
    if (onClick) controls.push({ icon: ICON, label: t("title"), action: "stamina", onClick });
  });
  for (const hook of ["getActorSheetHeaderButtons", "getItemSheetHeaderButtons"]) {
    onApp<object[]>(hook, ({ document }, buttons) => {
      const onclick = opener(document);
      if (onclick) buttons.unshift({ icon: ICON, label: t("title"), class: "stamina", onclick });
    });
  }

  onApp<HTMLElement>("renderTokenHUD", ({ object }, root) => {
    const actor = object?.actor;
    if (!actor || !standingOf(actor) || !canOpenPanel(actor)) return;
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
}

/** A game master can open the panel of a creature that is left alone, to opt it in. */
function opener(document: Actor | Item): (() => unknown) | undefined {
  const { isGM } = game.user;
  if (document.documentName === "Item") return isGM ? () => openItemMark(document) : undefined;
  if (document.documentName !== "Actor" || !canOpenPanel(document)) return undefined;
  const shows = (isGM ? creatureOf : standingOf)(document) || system().section?.(document);
  return shows ? () => openPanel(document) : undefined;
}

const listening = new WeakSet<HTMLElement>();

function decorate(actor: Actor, root: HTMLElement): void {
  root.querySelector("stamina-bar")?.remove();
  const status = canOpenPanel(actor) && standingOf(actor)?.status;
  if (!status) return;

  const bar = Object.assign(document.createElement("stamina-bar"), { status, openable: true });
  bar.className = "stamina-sheet-bar";
  bar.addEventListener("stamina-open", () => openPanel(actor));
  const anchors = system().barAnchors.map((selector) => root.querySelector(selector));
  anchors.find(Boolean)?.after(bar);

  // A number box drops a plus sign, which would turn healing into a new value.
  for (const input of root.querySelectorAll<HTMLInputElement>("input[type=number]")) {
    if (input.name !== system().paths.hp) continue;
    input.type = "text";
    input.dataset.dtype = "Number";
  }
  // Without its name the rules' maximum is never sent back, to be stored as the system's.
  for (const input of status.ruleset === "buffer" ? root.querySelectorAll("input") : []) {
    if (!system().paths.max || input.name !== system().paths.max) continue;
    input.dataset.staminaMax = input.name;
    input.removeAttribute("name");
  }
  // The sheet would turn a signed number into a plain one, so this has to come first.
  if (!listening.has(root)) root.addEventListener("change", (event) => typed(actor, event), true);
  listening.add(root);
}

function typed(actor: Actor, event: Event): void {
  const input = event.target;
  if (!(input instanceof HTMLInputElement)) return;
  const maxPath = input.dataset.staminaMax;
  const standing = (maxPath || input.name === system().paths.hp) && standingOf(actor);
  if (!standing) return;
  event.stopPropagation();
  const text = input.value.trim();
  // Enter submits the form as well, which must not count the number again.
  input.value = String(maxPath ? standing.status.maxHp : standing.shown.value);
  try {
    if (maxPath) {
      const max = parseWhole(text, { min: 1, max: MOST_HIT_POINTS });
      attempt(() => update(actor, { [maxPath]: max }));
      return;
    }
    // "=" makes a negative number a value.
    const { value, signed } = parseEntry(text.replace(/^=/, ""));
    const relative = signed && !text.startsWith("=");
    const steps = relative ? [{ action: changeBy(value) }] : [typedHp(value)];
    performOrWarn(actor, { steps });
  } catch (error) {
    warn(describeError(error));
  }
}
