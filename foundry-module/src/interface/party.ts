// The game master's view of the party.

import { html, nothing } from "lit";
import { ref } from "lit/directives/ref.js";
import { type Action, type ActionKind, apply, catalog } from "stamina-engine/slim";
import { InputError, parseWhole, t as uiText } from "../../../ui/src/text.js";
import { refusalOf } from "../commands/actions.js";
import { system } from "../commands/adapter.js";
import { creatureOf } from "../commands/creature.js";
import { performOrWarn, takeTogether } from "../commands/perform.js";
import { restTogether } from "../commands/rest-together.js";
import { scratchOf } from "../commands/scratch.js";
import { worldRules } from "../commands/settings.js";
import { completed, describeLosses, speedLosses } from "../commands/speed.js";
import { type Standing, standingOf } from "../commands/standing.js";
import { nameOf } from "../host/actors.js";
import { t } from "../host/text.js";
import { has } from "../model/number.js";
import { button, select } from "./controls.js";
import { exportLine } from "./export-party.js";
import { explain } from "./failure.js";
import { lethalQuestion, lethalWarning } from "./lethal.js";
import { openPanel } from "./panel.js";
import { openWindow, type WindowControl } from "./window.js";

/** The players' characters. Where no player owns one, every character that is not a monster. */
export function party(): Actor[] {
  const owned = game.actors.filter((actor) => actor.hasPlayerOwner && creatureOf(actor) !== null);
  if (owned.length > 0) return owned;
  return game.actors.filter((actor) => creatureOf(actor)?.monster === false && !scratchOf(actor));
}

interface Member {
  actor: Actor;
  standing: Standing;
}

const isDead = ({ standing }: Member): boolean => standing.status.condition === "dead";

/** The party and the selected tokens, as they stand now. */
function members(): Member[] {
  const selected = canvas?.tokens?.controlled.flatMap(({ actor }) => actor ?? []) ?? [];
  return [...new Set([...party(), ...selected])].flatMap((actor) => {
    const standing = standingOf(actor);
    return standing ? [{ actor, standing }] : [];
  });
}

/** A long party makes the window scroll. */
const bringIntoView = (element: Element | undefined) =>
  queueMicrotask(() => element?.scrollIntoView({ block: "nearest" }));

class PartyView {
  readonly #leftOut = new Set<Actor>();
  readonly #poorly = new Set<Actor>();
  readonly #typed = { hours: "1", days: "1", check: "" };
  #error = "";
  /** An exertion is waiting for an answer to the lethal question. */
  #asking = false;

  view(control: WindowControl) {
    const { ruleset } = worldRules();
    if (ruleset === "off") return html`<p>${t("rulesOff")}</p>`;
    const all = members();
    if (all.length === 0) return html`<p>${t("party.empty")}</p>`;
    const { actions = [] } = catalog().rulesets.find(({ name }) => name === ruleset) ?? {};
    const error = html`<p class="stamina-error" role="alert" ${ref(bringIntoView)}>${this.#error}</p>`;
    return html`<ul class="stamina-party">
        ${all.map((member) => this.#row(member, control))}
      </ul>
      ${this.#exertLine(control)} ${this.#recovery(actions, control)}
      ${this.#error ? error : nothing}
      ${exportLine(all.map(({ actor }) => actor).filter((actor) => !this.#leftOut.has(actor)))}`;
  }

  #present(): Member[] {
    return members().filter((member) => !this.#leftOut.has(member.actor) && !isDead(member));
  }

  /** Does something for all who are ticked and alive, and shows in the window why it cannot. */
  async #forAll(work: (actors: Actor[]) => unknown, { redraw }: WindowControl): Promise<void> {
    const actors = this.#present().map(({ actor }) => actor);
    this.#error = "";
    this.#asking = false;
    try {
      if (actors.length === 0) throw new InputError(t("party.nobody"));
      await work(actors);
    } catch (error) {
      this.#error = explain(error);
    }
    redraw();
  }

  #exertion(actor: Actor): Action {
    return completed(actor, { type: "exert", handledWell: !this.#poorly.has(actor) });
  }

  #warnings(): string[] {
    return this.#present().flatMap(({ actor, standing }) => {
      const message = lethalWarning(standing, [this.#exertion(actor)]);
      return message ? t("refusal.named", { name: nameOf(actor), message }) : [];
    });
  }

  #exertLine(control: WindowControl) {
    const exert = (actors: Actor[]) =>
      takeTogether(actors.map((actor) => [actor, this.#exertion(actor)]));
    const askFirst = (actors: Actor[]) => {
      this.#asking = this.#warnings().length > 0;
      return this.#asking || exert(actors);
    };
    const answer = (goOn: boolean) => this.#forAll((actors) => goOn && exert(actors), control);
    const warnings = this.#asking ? this.#warnings() : [];
    this.#asking = warnings.length > 0;
    return html`<div class="stamina-line stamina-main">
        <span class="stamina-hint">${t("party.hint")}</span>
        ${button(t("party.exert"), () => this.#forAll(askFirst, control))}
      </div>
      ${this.#asking ? lethalQuestion(warnings, answer) : nothing}`;
  }

  #recovery(actions: readonly ActionKind[], control: WindowControl) {
    const number = (name: "hours" | "days" | "check", min?: number) =>
      parseWhole(this.#typed[name], { min });
    const offer = (kind: ActionKind, work: (actors: Actor[]) => unknown) =>
      button(uiText(`action.${kind}`), () => this.#forAll(work, control));
    const each = (action: () => Action) => (actors: Actor[]) =>
      takeTogether(actors.map((actor) => [actor, action()]));
    const bedRest = each(() => ({ type: "bedRest", days: number("days", 1) }));
    const care = (["healersKit", "medicalCare"] as const)
      .filter((type) => actions.includes(type))
      .map((type) =>
        offer(
          type,
          each(() => ({ type, check: number("check") })),
        ),
      );
    const line = (...parts: unknown[]) => html`<div class="stamina-line">${parts}</div>`;

    return html`<fieldset class="stamina-recovery">
      <legend>${t("party.recovery")}</legend>
      ${line(
        this.#box("hours"),
        offer("rest", (all) => restTogether(all, { type: "rest", hours: number("hours", 1) })),
        offer("sleep", (all) => restTogether(all, { type: "sleep" })),
      )}
      ${actions.includes("bedRest") ? line(this.#box("days"), offer("bedRest", bedRest)) : nothing}
      ${care.length > 0 ? line(this.#box("check"), care) : nothing}
      <p class="stamina-hint">${t(system().rest ? "party.systemRest" : "party.rulesRest")}</p>
    </fieldset>`;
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
    const controls = isDead(member)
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
          .checked=${!this.#leftOut.has(actor) && !isDead(member)}
          ?disabled=${isDead(member)}
          @change=${() => mark(this.#leftOut, !this.#leftOut.has(actor))}
        />
        <strong class="stamina-name">${name}</strong>
      </label>
      <stamina-bar .status=${standing.status} .openable=${true} @stamina-open=${() => openPanel(actor)}>
      </stamina-bar>
      <div class="stamina-cost">${controls}</div>
    </li>`;
  }

  /** Tries the exertion, without keeping it, to learn its price from the core. */
  #cost({ actor, standing }: Member) {
    const action = this.#exertion(actor);
    if (refusalOf(standing, action)) return nothing;
    const { events } = apply(standing.character, action);
    const price = events.find((event) => event.type === "exerted");
    if (!price) return nothing;
    const { base, encumbrance, cost } = price;
    const losses = describeLosses(speedLosses(actor));
    return html`<strong>${t(has(standing.status).marks ? "party.marks" : "party.cost", { cost })}</strong>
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
