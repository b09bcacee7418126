// Who would fight whom: the party and its allies, against the combat's or the selected monsters.

import { actorTag } from "../chat/messages.js";
import { recallChoices } from "./choices.js";
import { actorsOf, party, selectedTokens } from "./party.js";

/** Where the monsters are taken from. */
export type FoeSource = "combat" | "selected";

export interface Sides {
  heroes: Actor[];
  /** An actor is listed once for each of its tokens. */
  foes: Actor[];
}

interface Entrant {
  actor: Actor;
  friendly: boolean;
}

const isFriendly = (token: { disposition: number }): boolean =>
  token.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;

function entrants(source: FoeSource): Entrant[] {
  if (source === "selected") {
    return selectedTokens().flatMap((token) =>
      actorsOf(token).map((actor) => ({ actor, friendly: isFriendly(token) })),
    );
  }
  return (game.combat?.combatants.contents ?? []).flatMap(({ actor, token, isDefeated }) => {
    // A fallen hero is often marked as defeated, and may yet be raised.
    if (!actor || (isDefeated && !actor.hasPlayerOwner)) return [];
    return { actor, friendly: isFriendly(token ?? actor.prototypeToken) };
  });
}

/**
 * The players' characters and friendly tokens are heroes, and all others are foes. If none of the
 * party is among them, those who are ticked in the party view join the heroes.
 */
export function sidesOf(source: FoeSource): Sides {
  const [members, all] = [party(), entrants(source)];
  const isHero = ({ actor, friendly }: Entrant) =>
    friendly || actor.hasPlayerOwner || members.includes(actor);
  const friends = all.filter(isHero).map(({ actor }) => actor);
  const { leftOut } = recallChoices();
  const ticked = friends.some((actor) => members.includes(actor))
    ? []
    : members.filter((actor) => !leftOut.includes(actorTag(actor)));
  return {
    heroes: [...new Set([...ticked, ...friends])],
    foes: all.filter((one) => !isHero(one)).map(({ actor }) => actor),
  };
}

/** The selected monsters if there are any or no combat has some, and otherwise the combat's. */
export const likelySource = (): FoeSource =>
  sidesOf("selected").foes.length === 0 && sidesOf("combat").foes.length > 0
    ? "combat"
    : "selected";
