// Playing with real dice. A deed is rehearsed to learn what it rolls, and those dice are asked for.

import { html } from "lit";
import { type Action, apply, type Character, type DieSet, diceFor } from "stamina-engine/slim";
import { diceText, parseRoll, t, titleOf } from "stamina-ui/text";
import type { Party } from "../party/model.js";
import type { Roll, Roller } from "../party/play.js";
import type { PartyStore } from "../party/store.js";
import { Boxes, tickBox } from "./boxes.js";
import { openDialog } from "./dialog.js";

interface NeededRoll {
  who: string;
  action: Action;
  character: Character;
  sets: DieSet[];
}

/** A hardship handled poorly is the one roll of two d20 that is not a sum. */
const keepsLower = ({ action }: NeededRoll, { count }: DieSet) =>
  action.type === "exert" && count === 2;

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

/** Gives a roll for each need, and whether to ask for later ones. It gives nothing if cancelled. */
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

/** Does a deed, with the table's own dice if it rolls them. It gives false if they were cancelled. */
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
    // Someone's second roll may depend on their first, so it waits for the next round.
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
