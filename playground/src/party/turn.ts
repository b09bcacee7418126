// What all of a party's deeds share: who takes part, where their dice come from, and the log entry.

import { type Action, apply, type Character, StaminaError, status } from "stamina-engine/slim";
import { InputError, t } from "stamina-ui/text";
import { record } from "./history.js";
import type { Deed, Member, Note, Party, Step } from "./model.js";
import { changes, shortfallNotes } from "./notes.js";

/** Dice that a person rolled. If `exact` is false, `faces` were made up to fit a typed total. */
export interface Roll {
  faces: number[];
  exact: boolean;
}

/**
 * Gives the dice for one action, or nothing to have the engine roll them. On a journey, `place`
 * says where the party is, such as "hex 2 (hour 3)".
 */
export type Roller = (
  who: string,
  character: Character,
  action: Action,
  place?: string,
) => Roll | undefined;

export const ENGINE_ROLLS: Roller = () => undefined;

/** Plays one member's actions for a log entry, and collects their steps and notes. */
export class Turn {
  character: Character;
  readonly steps: Step[] = [];
  readonly notes: Note[] = [];

  constructor(
    public member: Member,
    readonly roller = ENGINE_ROLLS,
  ) {
    this.character = member.character;
  }

  take(action: Action): this {
    const roll = this.roller(this.member.name, this.character, action);
    const { character, events } = apply(this.character, action, { rolls: roll?.faces });
    this.character = character;
    this.steps.push({ action, events, ...(roll?.exact === false && { hideFaces: true }) });
    this.notes.push(...shortfallNotes(action, character));
    return action.type === "surge" && action.source === "ration" ? this.eat() : this;
  }

  /** Uses up a ration, if the member has one. */
  eat(): this {
    const { member } = this;
    if (member.rations) this.member = { ...member, rations: member.rations - 1 };
    this.notes.push(...changes(member, this.member));
    return this;
  }

  /**
   * Takes actions until the rules refuse one. The refusal becomes a note instead of an error, so
   * that the other members still act.
   */
  attempt(actions: Action[]): this {
    try {
      for (const action of actions) this.take(action);
    } catch (error) {
      if (!(error instanceof StaminaError) || error.code === "invalid-input") throw error;
      this.notes.push({ type: "refused", code: error.code });
    }
    return this;
  }
}

/** What a deed did to one member. */
export type Outcome = Pick<Turn, "member" | "character" | "steps" | "notes">;

/** Records a deed as one entry in the log. */
export function finish(party: Party, deed: Deed, turns: Outcome[]): Party {
  if (turns.length === 0) throw new InputError(t("table.error.nobody"));
  return record(party, {
    deed,
    parts: turns.map(({ member, steps, notes }) => ({ who: member.name, steps, notes })),
    after: turns.map(({ member, character }) => ({
      id: member.id,
      member: { ...member, character },
    })),
  });
}

/** The members who are not dead. Only they take part in the party's actions. */
export const living = ({ members }: Party): Member[] =>
  members.filter(({ character }) => status(character).condition !== "dead");

export const present = (party: Party, absent: number[]) =>
  living(party).filter(({ id }) => !absent.includes(id));
