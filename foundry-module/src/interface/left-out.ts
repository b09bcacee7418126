// Says why characters do not play by the rules, in the windows that would otherwise just omit them.

import { html } from "lit";
import type { Derived } from "../actor/derive-state.js";
import { system } from "../adapter/adapter.js";
import { valueAt } from "../foundry/changes.js";
import { FLAGS_PATH } from "../foundry/id.js";
import { describeProblem } from "../foundry/problems.js";
import { counted, t } from "../foundry/text.js";
import { party } from "../party/party.js";

const MOST_NAMES = 4;

/** What an actor lacks to play by the rules, unless a game master has chosen to leave it alone. */
export const lackOf = (actor: Actor): string | undefined =>
  valueAt(actor, `${FLAGS_PATH}.use`) === "off" ? undefined : system().lacks?.(actor);

function namesOf(actors: Actor[]): string {
  const names = actors.slice(0, MOST_NAMES).map(({ name }) => name);
  const more = actors.length - names.length;
  return [...names, ...(more > 0 ? [counted("party.more", more)] : [])].join(", ");
}

/**
 * A paragraph for each reason that keeps characters out of the party. `stateFor` gives an actor's
 * state under the rules in question.
 */
export function leftOut(stateFor: (actor: Actor) => Derived["state"]) {
  const members = party();
  const problems = members.flatMap((actor) => {
    const found = stateFor(actor);
    return found && "problem" in found ? [describeProblem(actor, found)] : [];
  });
  // Where no player owns an actor and the party is empty, any actor may be meant for a character.
  const owned = game.actors.filter((actor) => actor.hasPlayerOwner);
  const meant = owned.length > 0 || members.length > 0 ? owned : game.actors.contents;
  const lacking = new Map<string, Actor[]>();
  for (const actor of meant) {
    const lack = lackOf(actor);
    if (lack) lacking.set(lack, [...(lacking.get(lack) ?? []), actor]);
  }
  const lacks = [...lacking].map(([lack, actors]) =>
    t("party.leftOut", { names: namesOf(actors), lack }),
  );
  return [...lacks, ...problems].map((text) => html`<p class="stamina-error">${text}</p>`);
}
