// Playing with real dice. An action is first tried without saving, to learn which dice it rolls,
// and the user is then asked for those.

import { html } from "lit";
import { type Action, apply, type Character, type DieSet, diceFor } from "stamina-engine/slim";
import { diceText, parseRoll, t, titleOf } from "stamina-ui/text";
import type { Party } from "../party/model.js";
import type { PartyStore } from "../party/store.js";
import type { Roll, Roller } from "../party/turn.js";
import { Boxes, tickBox } from "./boxes.js";
import { openDialog } from "./dialog.js";

interface NeededRoll {
  who: string;
  action: Action;
  character: Character;
  sets: DieSet[];
}

/** Whether a roll keeps the lower of two d20, as only a hardship handled poorly does. */
const keepsLower = ({ action }: NeededRoll, { count }: DieSet) =>
  (action.type === "exert" || action.type === "travel") && count === 2;

function readRoll(boxes: Boxes, need: NeededRoll, at: number): Roll {
  const spare = apply(need.character, need.action).events.filter(
    (event) => event.type === "rolled",
  );
  const rolls = need.sets.map((set, index) =>
    boxes.read(`roll-${at}-${index}`, (text) =>
      text.trim()
        ? parseRoll(text, set, { keepsLower: keepsLower(need, set) })
        : { faces: spare[index]?.faces ?? [], exact: true },
    ),
  );
  return {
    faces: rolls.flatMap((roll) => roll?.faces ?? []),
    exact: rolls.every((roll) => roll?.exact),
  };
}

/**
 * Asks the user for the rolls. `more` is false if the page is to roll any later dice itself.
 * Returns undefined if the dialog is cancelled.
 */
async function ask(needs: NeededRoll[]): Promise<{ rolls: Roll[]; more: boolean } | undefined> {
  const boxes = new Boxes();
  let answer: { rolls: Roll[]; more: boolean } | undefined;
  const finish = (more: boolean) => () => {
    const rolls = needs.map((need, at) => readRoll(boxes, need, at));
    if (boxes.problems.size === 0) answer = { rolls, more };
    return !!answer;
  };
  const group = (need: NeededRoll, at: number, redraw: () => void) => html`<fieldset>
    <legend><b>${need.who}</b> <span class="hint">${titleOf(need.action)}</span></legend>
    <div class="boxes">${need.sets.map((set, index) => {
      const dice = diceText(set);
      const label = keepsLower(need, set) ? t("table.dice.lower", { dice }) : dice;
      return boxes.box(`roll-${at}-${index}`, label, redraw, { digits: set.count === 1 });
    })}</div>
  </fieldset>`;
  await openDialog({
    title: t("table.dice.title"),
    body: (redraw) => html`<p class="hint">${t("table.dice.hint")}</p>
      ${needs.map((need, at) => group(need, at, redraw))}`,
    submit: t("table.dice.submit"),
    onSubmit: finish(true),
    extra: { label: t("table.dice.rest"), onClick: finish(false) },
  }).done;
  return answer;
}

/**
 * Applies `deed` to the party, first asking for its rolls if the players use their own dice. `deed`
 * may be run several times, and only the last is saved. Returns false if the user cancels.
 */
export async function perform(
  store: PartyStore,
  deed: (party: Party, roller: Roller) => Party,
): Promise<boolean> {
  const answers = new Map<string, Roll[]>();
  const roller = (unanswered: NeededRoll[]): Roller => {
    const left = structuredClone(answers);
    return (who, character, action) => {
      const sets = diceFor(character, action);
      if (sets.length === 0) return undefined;
      const roll = left.get(who)?.shift();
      if (!roll) unanswered.push({ who, action, character, sets });
      return roll;
    };
  };
  for (let more = store.party.ownDice; more; ) {
    const needs: NeededRoll[] = [];
    deed(store.party, roller(needs));
    // A character's second roll may depend on the first, so it waits for the next dialog.
    const again = needs.findIndex(({ who }, at) => needs.findIndex((one) => one.who === who) < at);
    const round = again < 0 ? needs : needs.slice(0, again);
    if (round.length === 0) break;
    const answer = await ask(round);
    if (!answer) return false;
    round.forEach(({ who }, at) => {
      answers.set(who, [...(answers.get(who) ?? []), ...answer.rolls.slice(at, at + 1)]);
    });
    more = answer.more;
  }
  store.update((party) => deed(party, roller([])));
  return true;
}

export const ownDiceSwitch = (store: PartyStore) =>
  tickBox(t("table.dice.own"), store.party.ownDice, (ownDice) =>
    store.update((party) => ({ ...party, ownDice })),
  );
