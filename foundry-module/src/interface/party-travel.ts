// The party view's day of travel, its single hardship, and its token on the map.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { StaminaLegs } from "stamina-ui";
import {
  describeHoursLeft,
  describeJourney,
  formatChance,
  InputError,
  isCarried,
  journeyOutlook,
  stagesOf,
  t as uiText,
} from "stamina-ui/text";
import { stateOf } from "../actor/state.js";
import { nameOf } from "../foundry/actors.js";
import { Refusal } from "../foundry/refusal.js";
import { t } from "../foundry/text.js";
import { march, travellerOf } from "../party/march.js";
import { actorsOf, isPartyToken, markPartyToken, selectedTokens } from "../party/party.js";
import { takeTogether } from "../write/perform.js";
import { explain, orTell } from "./failure.js";
import { lethalWarning } from "./lethal-question.js";
import { members, type PartyForm } from "./party-form.js";

interface PlannedDay {
  /** How the day is likely to go, or why that cannot be worked out. */
  outlook: string;
  /** Each character's chances of falling on the way, and of dying there. */
  risks?: Map<Actor, { falls: number; dies: number } | undefined>;
}

const named = (actor: Actor, message: string): string =>
  t("refusal.named", { name: nameOf(actor), message });

const travellersOf = (form: PartyForm) =>
  form.present().map(({ actor }) => ({
    actor,
    name: nameOf(actor),
    ...travellerOf({ actor, handledWell: !form.is("poorly", actor) }),
  }));

export function plannedDay(form: PartyForm): PlannedDay {
  if (form.legsUnreadable) return { outlook: "" };
  const [travellers, stages] = [travellersOf(form), stagesOf(form.choices.legs)];
  try {
    const odds = journeyOutlook(travellers, stages);
    return {
      outlook: describeJourney(travellers, stages, odds),
      risks: new Map(travellers.map(({ actor }, at) => [actor, odds.travellers[at]])),
    };
  } catch (error) {
    return { outlook: explain(error) };
  }
}

function marchButton(form: PartyForm) {
  const setOut = () => {
    if (form.legsUnreadable) throw new InputError(t("march.mendLegs"));
    const travellers = travellersOf(form);
    if (travellers.every(isCarried)) throw new Refusal("unconscious", uiText("journey.nobody"));
    const walkers = travellers.map(({ actor, handledWell }) => ({ actor, handledWell }));
    return march(walkers, { stages: stagesOf(form.choices.legs), hoursEach: 1 });
  };
  return form.riskyButton(t("march.button"), setOut, () =>
    [...(plannedDay(form).risks ?? [])].flatMap(([actor, risk]) =>
      risk?.dies ? named(actor, uiText("odds.lethal", { chance: formatChance(risk.dies) })) : [],
    ),
  );
}

function exertButton(form: PartyForm) {
  const exert = (actors: Actor[]) =>
    takeTogether(actors.map((actor) => [actor, form.exertion(actor)]));
  return form.riskyButton(t("party.exert"), exert, () =>
    form.present().flatMap(({ actor, state }) => {
      const message = lethalWarning(state, [form.exertion(actor)]);
      return message ? named(actor, message) : [];
    }),
  );
}

/**
 * The checkbox that makes the one selected token stand for the party. It is not offered for a token
 * whose own actor plays by the rules.
 */
function tokenLine({ redraw, is }: PartyForm) {
  const [token, ...others] = selectedTokens();
  if (!token || others.length > 0) return nothing;
  const marked = isPartyToken(token);
  if (!marked && actorsOf(token).some(stateOf)) return nothing;
  const behind = members().flatMap(({ actor }) => (is("leftOut", actor) ? actor : []));
  const change = () => orTell(() => markPartyToken(token, !marked, behind)).then(redraw);
  return html`<label class="stamina-line">
    <input type="checkbox" .checked=${live(marked)} @change=${change} />
    ${t("party.token", { name: token.name })}
  </label>`;
}

export function travelSection(form: PartyForm, { outlook }: PlannedDay) {
  const [marching, exerting] = [marchButton(form), exertButton(form)];
  const change = ({ target }: Event) => {
    const { value: legs, problem } = target as StaminaLegs;
    form.legsUnreadable = problem !== undefined;
    form.choose({ legs });
  };
  return html`<fieldset class="stamina-travel">
    <legend>${t("party.travel")}</legend>
    <stamina-legs .value=${form.choices.legs} @change=${change}></stamina-legs>
    <p class="stamina-outlook" role="status">${outlook}</p>
    <div class="stamina-line stamina-main">
      <span class="stamina-hint">${describeHoursLeft(form.present().map(({ state }) => state))}</span>
      ${exerting.button} ${marching.button}
    </div>
    ${marching.question} ${exerting.question} ${tokenLine(form)}
  </fieldset>`;
}
