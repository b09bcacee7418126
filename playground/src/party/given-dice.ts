// The dice that people have rolled for a deed. A deed is tried without saving, to learn which dice it
// needs next, until it has them all.

import { type Action, type Character, type DieSet, diceFor } from "stamina-engine/slim";
import type { Roll, Roller } from "./turn.js";

export interface NeededRoll {
  /** Tells this roll from every other, and is the same each time that the deed is tried. */
  id: number;
  who: string;
  character: Character;
  action: Action;
  place: string | undefined;
  sets: DieSet[];
}

export type GivenRoll = NeededRoll & { roll: Roll };

export interface Trial {
  /** The rolls of the deed that have been given, in order. */
  given: GivenRoll[];
  /** The rolls to ask for together now. It is empty once the deed has all that it needs. */
  next: NeededRoll[];
}

/** The first rolls that cannot depend on each other: at most one each, all in the same place. */
function together(needs: NeededRoll[]): NeededRoll[] {
  const later = needs.findIndex(
    ({ who, place }, at) =>
      place !== needs[0]?.place || needs.findIndex((one) => one.who === who) < at,
  );
  return later < 0 ? needs : needs.slice(0, later);
}

export class GivenDice {
  readonly #ids = new Map<string, number>();
  /** The rolls by id, in a map for each time that some were given. */
  #rounds: Map<number, Roll>[] = [];

  /** A roller that has the given dice, and leaves the others to the engine. */
  roller(met: (need: NeededRoll, roll: Roll | undefined) => void = () => {}): Roller {
    return (who, character, action, place) => {
      const sets = diceFor(character, action);
      if (sets.length === 0) return undefined;
      const key = JSON.stringify([who, character, action, place]);
      const id = this.#ids.get(key) ?? this.#ids.size;
      this.#ids.set(key, id);
      const roll = this.#rounds.find((round) => round.has(id))?.get(id);
      met({ id, who, character, action, place, sets }, roll);
      return roll;
    };
  }

  try(deed: (roller: Roller) => unknown): Trial {
    const [given, needs]: [GivenRoll[], NeededRoll[]] = [[], []];
    deed(this.roller((need, roll) => (roll ? given.push({ ...need, roll }) : needs.push(need))));
    return { given, next: together(needs) };
  }

  give(rolls: GivenRoll[]): void {
    this.#rounds.push(new Map(rolls.map(({ id, roll }) => [id, roll])));
  }

  /** Forgets a roll, and those that were given with it. */
  takeBack({ id }: NeededRoll): void {
    this.#rounds = this.#rounds.filter((round) => !round.has(id));
  }
}
