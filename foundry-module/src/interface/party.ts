// The game master's view of the party.

import { html, nothing } from "lit";
import { type Action, apply } from "stamina-engine/slim";
import { describeError, parseWhole, t as uiText } from "../../../ui/src/text.js";
import { refusalOf } from "../commands/actions.js";
import { creatureOf } from "../commands/creature.js";
import { performOrWarn, takeTogether } from "../commands/perform.js";
import { worldRules } from "../commands/settings.js";
import { completed, describeLosses, speedLosses } from "../commands/speed.js";
import { type Standing, standingOf } from "../commands/standing.js";
import { nameOf } from "../host/actors.js";
import { t } from "../host/text.js";
import { button, select } from "./controls.js";
import { openPanel } from "./panel.js";
import { openWindow, type WindowControl } from "./window.js";

/** The players' characters. Where no player owns one, every character that is not a monster. */
export function party(): Actor[] {
  const owned = game.actors.filter((actor) => actor.hasPlayerOwner && creatureOf(actor) !== null);
  return owned.length > 0 ? owned : game.actors.filter((a) => creatureOf(a)?.monster === false);
}

interface Member {
  actor: Actor;
  standing: Standing;
}

class PartyView {
  readonly #leftOut = new Set<Actor>();
  readonly #poorly = new Set<Actor>();
  readonly #typed = { hours: "1", days: "1", check: "" };
  #error = "";

  view(control: WindowControl) {
    const { ruleset } = worldRules();
    if (ruleset === "off") return html`<p>${t("rulesOff")}</p>`;
    const selected = canvas?.tokens?.controlled.flatMap(({ actor }) => actor ?? []) ?? [];
    const members = [...new Set([...party(), ...selected])].flatMap((actor) => {
      const standing = standingOf(actor);
      return standing ? [{ actor, standing }] : [];
    });
    if (members.length === 0) return html`<p>${t("party.empty")}</p>`;

    const forAll = (text: string, action: (actor: Actor) => Action) =>
      button(text, () => this.#takeTogether(members, action, control));
    const number = (name: "hours" | "days" | "check", min?: number) =>
      parseWhole(this.#typed[name], { min });
    const bufferOnly = html`<div class="stamina-line">
        ${this.#box("days")}
        ${forAll(uiText("action.bedRest"), () => ({ type: "bedRest", days: number("days", 1) }))}
      </div>
      <div class="stamina-line">
        ${this.#box("check")}
        ${(["healersKit", "medicalCare"] as const).map((type) =>
          forAll(uiText(`action.${type}`), () => ({ type, check: number("check") })),
        )}
      </div>`;

    return html`<ul class="stamina-party">
        ${members.map((member) => this.#row(member, control))}
      </ul>
      <div class="stamina-line stamina-main">
        <span class="stamina-hint">${t("party.hint")}</span>
        ${forAll(t("party.exert"), (actor) => this.#exertion(actor))}
      </div>
      <fieldset class="stamina-recovery">
        <legend>${t("party.recovery")}</legend>
        <div class="stamina-line">
          ${this.#box("hours")}
          ${forAll(uiText("action.rest"), () => ({ type: "rest", hours: number("hours", 1) }))}
          ${forAll(uiText("action.sleep"), () => ({ type: "sleep" }))}
        </div>
        ${ruleset === "buffer" ? bufferOnly : nothing}
      </fieldset>
      ${this.#error ? html`<p class="stamina-error" role="alert">${this.#error}</p>` : nothing}`;
  }

  #exertion(actor: Actor): Action {
    return { type: "exert", handledWell: !this.#poorly.has(actor) };
  }

  async #takeTogether(
    members: Member[],
    action: (actor: Actor) => Action,
    { redraw }: WindowControl,
  ) {
    const present = members.filter(
      ({ actor, standing }) => !this.#leftOut.has(actor) && standing.status.condition !== "dead",
    );
    this.#error = "";
    try {
      await takeTogether(present.map(({ actor }) => [actor, action(actor)]));
    } catch (error) {
      this.#error = describeError(error);
    }
    redraw();
  }

  #box(name: "hours" | "days" | "check") {
    const type = (event: Event) => {
      this.#typed[name] = (event.target as HTMLInputElement).value;
    };
    return html`<label>
      ${uiText(`field.${name}`)}
      <input type="text" inputmode="numeric" .value=${this.#typed[name]} @input=${type} />
    </label>`;
  }

  #row(member: Member, { redraw }: WindowControl) {
    const { actor, standing } = member;
    const name = nameOf(actor);
    const mark = (set: Set<Actor>, marked: boolean) => {
      if (marked) set.add(actor);
      else set.delete(actor);
      redraw();
    };
    const handling = (["well", "poorly"] as const).map((how) => [how, t(`party.${how}`)] as const);
    const revive = () => performOrWarn(actor, { steps: [{ action: { type: "set", hp: 1 } }] });
    const controls =
      standing.status.condition === "dead"
        ? button(uiText("panel.revive"), revive, t("party.revive", { name }))
        : html`${select(
            t("party.handling", { name }),
            handling,
            this.#poorly.has(actor) ? "poorly" : "well",
            (how) => mark(this.#poorly, how === "poorly"),
          )}
          ${this.#cost(member)}`;
    return html`<li>
      <label class="stamina-member">
        <input
          type="checkbox"
          .checked=${!this.#leftOut.has(actor)}
          @change=${() => mark(this.#leftOut, !this.#leftOut.has(actor))}
        />
        <strong>${name}</strong>
      </label>
      <stamina-bar .status=${standing.status} .openable=${true} @stamina-open=${() => openPanel(actor)}>
      </stamina-bar>
      <div class="stamina-cost">${controls}</div>
    </li>`;
  }

  /** Tries the exertion, without keeping it, to learn its price from the core. */
  #cost({ actor, standing }: Member) {
    const action = completed(actor, this.#exertion(actor));
    if (refusalOf(standing, action)) return nothing;
    const { events } = apply(standing.character, action);
    const price = events.find((event) => event.type === "exerted");
    if (!price) return nothing;
    const { base, encumbrance, cost } = price;
    const losses = describeLosses(speedLosses(actor));
    return html`<strong>${t(standing.status.marks === null ? "party.cost" : "party.marks", { cost })}</strong>
      ${
        encumbrance > 0
          ? html`<span class="stamina-hint">${t("party.parts", { base, encumbrance, losses })}</span>`
          : nothing
      }`;
  }
}

export function openParty(): Promise<void> {
  const view = new PartyView();
  const title = t("party.title");
  return openWindow({ key: "party", title, width: 720, view: (control) => view.view(control) });
}
