// The party view's march, its single hardship, and its token on the map.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import {
  describeOutlook,
  formatChance,
  isCarried,
  MOST_LEGS,
  marchOutlook,
  t as uiText,
} from "stamina-ui/text";
import { stateOf } from "../actor/state.js";
import { nameOf } from "../foundry/actors.js";
import { movesClock } from "../foundry/clock.js";
import { Refusal } from "../foundry/refusal.js";
import { counted, t } from "../foundry/text.js";
import { MOST_HOURS_EACH, march, marcherOf, type Walker } from "../party/march.js";
import { actorsOf, isPartyToken, markPartyToken, selectedTokens } from "../party/party.js";
import { takeTogether } from "../write/perform.js";
import { select } from "./controls.js";
import { explain, orTell } from "./failure.js";
import { lethalWarning } from "./lethal-question.js";
import type { PartyForm } from "./party-form.js";

export interface Prospect {
  falls?: number;
  dies?: number;
  arrival?: { hp: number; stamina: number | null } | undefined;
}

interface PlannedMarch {
  /** A sentence on how far the party is likely to get, or on why that cannot be worked out. */
  outlook: string;
  prospects?: Map<Actor, Prospect>;
}

const named = (actor: Actor, message: string): string =>
  t("refusal.named", { name: nameOf(actor), message });

const legsOf = (form: PartyForm): number => form.number("legs", { min: 1, max: MOST_LEGS });

const walkersOf = (form: PartyForm): Walker[] =>
  form.present().map(({ actor }) => ({ actor, handledWell: !form.poorly.has(actor) }));

/**
 * Whether to ask how many hours a hex takes. That matters only if the march advances world time.
 */
const asksForHours = (form: PartyForm): boolean => form.unit === "hex" && movesClock();

export function plannedMarch(form: PartyForm): PlannedMarch {
  const marchers = walkersOf(form).map((walker) => ({ ...walker, ...marcherOf(walker) }));
  if (marchers.every(isCarried)) return { outlook: t("march.nobody") };
  try {
    const odds = marchOutlook(marchers, legsOf(form));
    const names = marchers.filter(isCarried).map(({ actor }) => nameOf(actor));
    const carried = names.length > 0 ? t("march.carried", { names: names.join(", ") }) : "";
    return {
      outlook: `${describeOutlook(odds, form.unit)} ${carried}`.trim(),
      prospects: new Map(
        marchers.map(({ actor }, at) => [
          actor,
          { ...odds.marchers[at], arrival: odds.arrivals[at] },
        ]),
      ),
    };
  } catch (error) {
    return { outlook: explain(error) };
  }
}

/** What the march is likely to do to one character. */
export function prospectLine(soaks: boolean, { falls = 0, arrival }: Prospect = {}) {
  const risk = falls
    ? html`<strong>${t("march.risk", { chance: formatChance(falls) })}</strong>`
    : nothing;
  if (!arrival || falls >= 0.5) return risk;
  const { hp, stamina } = arrival;
  const ends =
    stamina === null
      ? counted("march.ends", Math.round(hp))
      : counted(`march.${soaks ? "endsWithBody" : "endsWithStamina"}`, Math.round(hp), {
          stamina: Math.round(stamina),
        });
  return html`<span class="stamina-hint">${ends}</span>${risk}`;
}

function marchButton(form: PartyForm) {
  const setOut = () => {
    const walkers = walkersOf(form);
    if (walkers.map(marcherOf).every(isCarried))
      throw new Refusal("unconscious", t("march.nobody"));
    const limits = { min: 1, max: MOST_HOURS_EACH };
    const hoursEach = asksForHours(form) ? form.number("hoursEach", limits) : 1;
    return march(walkers, { legs: legsOf(form), unit: form.unit, hoursEach });
  };
  return form.riskyButton(t("march.button"), setOut, () =>
    [...(plannedMarch(form).prospects ?? [])].flatMap(([actor, { dies }]) =>
      dies ? named(actor, uiText("odds.lethal", { chance: formatChance(dies) })) : [],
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
function tokenLine({ redraw, leftOut }: PartyForm) {
  const [token, ...others] = selectedTokens();
  if (!token || others.length > 0) return nothing;
  const marked = isPartyToken(token);
  if (!marked && actorsOf(token).some(stateOf)) return nothing;
  const change = () => orTell(() => markPartyToken(token, !marked, [...leftOut])).then(redraw);
  return html`<label class="stamina-line">
    <input type="checkbox" .checked=${live(marked)} @change=${change} />
    ${t("party.token", { name: token.name })}
  </label>`;
}

export function travelSection(form: PartyForm, { outlook }: PlannedMarch) {
  const [marching, exerting] = [marchButton(form), exertButton(form)];
  const units = (["hour", "hex"] as const).map((unit) => [unit, t(`march.${unit}`)] as const);
  return html`<fieldset class="stamina-travel">
    <legend>${t("party.travel")}</legend>
    <div class="stamina-line">
      ${form.box("legs")}
      ${select(t("march.unit"), units, form.unit, (unit) => form.choose({ unit }))}
      ${asksForHours(form) ? form.box("hoursEach") : nothing}
      ${marching.button}
      <span class="stamina-once">${exerting.button}</span>
    </div>
    <p class="stamina-outlook" role="status">${outlook}</p>
    ${marching.question} ${exerting.question} ${tokenLine(form)}
  </fieldset>`;
}
