// Playing with real dice: the dialog that asks for a deed's rolls, a few at a time.

import { html, nothing } from "lit";
import { apply, type DieSet, status } from "stamina-engine/slim";
import { icon } from "stamina-ui/kit";
import { describe, diceText, parseRoll, saveText, t, titleOf } from "stamina-ui/text";
import { GivenDice, type GivenRoll, type NeededRoll, type Trial } from "../party/given-dice.js";
import type { Party } from "../party/model.js";
import type { PartyStore } from "../party/store.js";
import { ENGINE_ROLLS, type Roller } from "../party/turn.js";
import { Boxes, tickBox } from "./boxes.js";
import { openDialog } from "./dialog.js";

const isHardship = ({ action }: NeededRoll) => action.type === "exert" || action.type === "travel";

/** Whether a roll keeps the lower of two d20, as only a hardship handled poorly does. */
const keepsLower = (need: NeededRoll, { count }: DieSet) => isHardship(need) && count === 2;

const boxOf = ({ id }: NeededRoll, set: number) => `roll-${id}-${set}`;

function readRoll(boxes: Boxes, need: NeededRoll): GivenRoll {
  const spare = apply(need.character, need.action).events.filter(
    (event) => event.type === "rolled",
  );
  const rolls = need.sets.map((set, index) =>
    boxes.read(boxOf(need, index), (text) =>
      text.trim()
        ? parseRoll(text, set, { keepsLower: keepsLower(need, set) })
        : { faces: spare[index]?.faces ?? [], exact: true },
    ),
  );
  const faces = rolls.flatMap((roll) => roll?.faces ?? []);
  return { ...need, roll: { faces, exact: rolls.every((roll) => roll?.exact) } };
}

/** What a roll is for, with the marks or the DC that it is up against. */
function stakes(need: NeededRoll): string {
  const { marks, saveDc } = status(need.character);
  const { type } = need.action;
  const saves = saveDc !== null && (type === "collapseSave" || type === "travel");
  return [
    titleOf(need.action),
    ...(marks !== null && isHardship(need) ? [t("table.dice.marks", { marks })] : []),
    ...(saves ? [saveText(saveDc)] : []),
  ].join(" · ");
}

/** The events that a reminder of the last roll leaves out, to stay short. */
const UNTOLD = ["rolled", "changed", "timePassed"];

function outcome({ character, action, roll }: GivenRoll): string {
  const { events } = apply(character, action, { rolls: roll.faces });
  const told = events.filter(({ type }) => !UNTOLD.includes(type));
  const { lines } = describe(action, told, { ruleset: character.sheet.ruleset });
  return t("table.dice.last", { outcome: lines.join(" ") });
}

function rollGroup(need: NeededRoll, { given }: Trial, boxes: Boxes, redraw: () => void) {
  const last = given.findLast(({ who }) => who === need.who);
  return html`<fieldset>
    <legend><b>${need.who}</b> <span class="hint">${stakes(need)}</span></legend>
    <div class="boxes">${need.sets.map((set, index) => {
      const dice = diceText(set);
      const label = keepsLower(need, set) ? t("table.dice.lower", { dice }) : dice;
      return boxes.box(boxOf(need, index), label, redraw, { digits: set.count === 1 });
    })}</div>
    ${last ? html`<p class="hint last-roll">${outcome(last)}</p>` : nothing}
  </fieldset>`;
}

/**
 * The dice and the typing that a party has been given for deeds that were not finished. They are
 * kept until the party changes, so that closing the dialog by mistake loses none.
 */
const unfinished = new WeakMap<Party, { dice: GivenDice; texts: Record<string, string> }>();

/** Asks for each roll of a deed. Resolves to the roller that has them, or undefined if cancelled. */
async function ask(party: Party, deed: (roller: Roller) => unknown): Promise<Roller | undefined> {
  const { dice, texts } = unfinished.get(party) ?? { dice: new GivenDice(), texts: {} };
  unfinished.set(party, { dice, texts });
  let trial = dice.try(deed);
  if (trial.next.length === 0) return dice.roller();
  const boxes = new Boxes(texts);

  function moveOn() {
    trial = dice.try(deed);
    boxes.problems.clear();
    const [first] = trial.next;
    if (!first) return true;
    dialog.redraw();
    document.getElementById(boxOf(first, 0))?.focus();
    return false;
  }

  function give(): boolean {
    const rolls = trial.next.map((need) => readRoll(boxes, need));
    if (boxes.problems.size === 0) dice.give(rolls);
    return boxes.problems.size === 0;
  }

  function previous(last: NeededRoll) {
    const takeBack = () => {
      dice.takeBack(last);
      moveOn();
    };
    return html`<button type="button" class="quiet" @click=${takeBack}>${icon("undo")}${t("table.dice.previous")}</button>`;
  }

  const dialog = openDialog({
    title: t("table.dice.title"),
    body(redraw) {
      const [place, last] = [trial.next[0]?.place, trial.given.at(-1)];
      return html`${place ? html`<p class="subtitle" role="status"><b>${t("table.dice.place", { place })}</b></p>` : nothing}
        ${trial.next.map((need) => rollGroup(need, trial, boxes, redraw))}
        ${last ? html`<div>${previous(last)}</div>` : html`<p class="hint">${t("table.dice.hint")}</p>`}`;
    },
    submit: t("table.dice.submit"),
    onSubmit: () => give() && moveOn(),
    extra: { label: t("table.dice.rest"), onClick: give },
  });
  return (await dialog.done) ? dice.roller() : undefined;
}

/**
 * Applies `deed` to the party, first asking for its rolls if the players use their own dice. `deed`
 * may be run several times, and only the last is saved. Returns false if the user cancels.
 */
export async function perform(
  store: PartyStore,
  deed: (party: Party, roller: Roller) => Party,
): Promise<boolean> {
  const roller = store.party.ownDice
    ? await ask(store.party, (trying) => deed(store.party, trying))
    : ENGINE_ROLLS;
  if (roller) store.update((party) => deed(party, roller));
  return !!roller;
}

export const ownDiceSwitch = (store: PartyStore) =>
  tickBox(t("table.dice.own"), store.party.ownDice, (ownDice) =>
    store.update((party) => ({ ...party, ownDice })),
  );
