// What the game master has ticked and typed in the party view.

import { html, nothing } from "lit";
import type { Action } from "stamina-engine/slim";
import { describeError, InputError, parseWhole, t as uiText } from "stamina-ui/text";
import { type ActorState, stateOf } from "../actor/state.js";
import { withActorDefaults } from "../adapter/speed.js";
import { actorTag } from "../chat/messages.js";
import { t } from "../foundry/text.js";
import { type PartyChoices, recallChoices, rememberChoices } from "../party/choices.js";
import { actorsOf, party, selectedTokens } from "../party/party.js";
import { button } from "./controls.js";
import { explain } from "./failure.js";
import { lethalQuestion } from "./lethal-question.js";
import { reweigh } from "./weigh-window.js";
import { redrawWindow } from "./window.js";

export interface Member {
  actor: Actor;
  state: ActorState;
}

export const isDead = ({ state }: Member): boolean => state.status.condition === "dead";

/** The party and the actors of the selected tokens, without any that are left alone. */
export function members(): Member[] {
  return [...new Set([...party(), ...selectedTokens().flatMap(actorsOf)])].flatMap((actor) => {
    const state = stateOf(actor);
    return state ? [{ actor, state }] : [];
  });
}

type Work = (actors: Actor[]) => unknown;
type Box = "hours" | "days" | "check";
type List = "leftOut" | "poorly";

const labelOf = (name: Box): string => uiText(`field.${name}`);

export class PartyForm {
  choices = recallChoices();
  /** Whether the rows of the day's legs cannot be read, so that `choices.legs` is out of date. */
  legsUnreadable = false;
  readonly #typed = { hours: "1", days: "1", check: "" };
  error = "";
  /** The label of the button that is waiting for the user to confirm a lethal action. */
  #asking: string | undefined;

  readonly redraw = (): void => redrawWindow("party");

  choose(changes: Partial<PartyChoices>): void {
    this.choices = { ...this.choices, ...changes };
    void rememberChoices(this.choices).then(reweigh);
    this.redraw();
  }

  is = (list: List, actor: Actor): boolean => this.choices[list].includes(actorTag(actor));

  mark(list: List, actor: Actor, marked: boolean): void {
    const others = this.choices[list].filter((tag) => tag !== actorTag(actor));
    this.choose({ [list]: marked ? [...others, actorTag(actor)] : others });
  }

  isPresent = (member: Member): boolean => !this.is("leftOut", member.actor) && !isDead(member);

  present(): Member[] {
    return members().filter(this.isPresent);
  }

  exertion(actor: Actor): Action {
    return withActorDefaults(actor, { type: "exert", handledWell: !this.is("poorly", actor) });
  }

  /** The whole number in an input. If it is invalid, throws an error that names the input. */
  number(name: Box, limits?: { min: number; max?: number }): number {
    try {
      return parseWhole(this.#typed[name], limits);
    } catch (error) {
      throw new InputError(
        t("refusal.named", { name: labelOf(name), message: describeError(error) }),
      );
    }
  }

  box(name: Box) {
    const type = (event: Event) => {
      this.#typed[name] = (event.target as HTMLInputElement).value;
      this.redraw();
    };
    return html`<label>
      ${labelOf(name)}
      <input type="text" inputmode="numeric" .value=${this.#typed[name]} @input=${type} />
    </label>`;
  }

  /** A button that does something for all who are ticked and alive. */
  button(text: string, work: Work) {
    return button(text, () => this.#forAll(work));
  }

  /**
   * A button for work that could kill, and the question that it asks first if there are `warnings`.
   */
  riskyButton(text: string, work: Work, warnings: () => string[]) {
    const askFirst: Work = (actors) => {
      if (warnings().length === 0) return work(actors);
      this.#asking = text;
      return undefined;
    };
    const answer = (goOn: boolean) => this.#forAll((actors) => goOn && work(actors));
    const shown = this.#asking === text ? warnings() : [];
    if (this.#asking === text && shown.length === 0) this.#asking = undefined;
    return {
      button: this.button(text, askFirst),
      question: shown.length > 0 ? lethalQuestion(shown, answer) : nothing,
    };
  }

  /** Runs `work` for all who are ticked and alive, and shows any error in the window. */
  async #forAll(work: Work): Promise<void> {
    const actors = this.present().map(({ actor }) => actor);
    this.error = "";
    this.#asking = undefined;
    try {
      if (actors.length === 0) throw new InputError(t("party.nobody"));
      await work(actors);
    } catch (error) {
      this.error = explain(error);
    }
    this.redraw();
  }
}
