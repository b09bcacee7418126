import { html, noChange, nothing } from "lit";
import { icon } from "stamina-ui/kit";
import { type Foe, MOST_KINDS } from "../../party/fight.js";
import { APPROACH, FOE, SPENT_LOSES, TACTICS, type TypedFoe } from "../setup/fields.js";
import { type Approach, type Fight, MOST_FIGHTS, STRAIGHT_ON } from "../setup/setup.js";
import { foeNamed, STOCK_NAMES } from "../setup/stock-foes.js";
import { type Editor, refocus, riskBox } from "./form.js";
import { powersList } from "./powers.js";

export const CREDIT = html`<p class="hint credit">
  This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of
  the Coast LLC and available at
  <a href="https://dnd.wizards.com/resources/systems-reference-document">https://dnd.wizards.com/resources/systems-reference-document</a>.
  The SRD 5.1 is licensed under the Creative Commons Attribution 4.0 International License available at
  <a href="https://creativecommons.org/licenses/by/4.0/legalcode">https://creativecommons.org/licenses/by/4.0/legalcode</a>.
  The stock foes keep only their melee attacks, and none of their traits.
</p>`;

const OWN_FOE = "My own foe";

function foeRow(
  { setup, form }: Editor,
  id: string,
  foe: Foe,
  set: (foe: Foe) => void,
  remove?: (event: Event) => void,
) {
  const boxes = (...names: (keyof TypedFoe)[]) =>
    form.boxes(id, FOE, foe, (changes) => set({ ...foe, ...changes }), names);
  const stock = STOCK_NAMES.some((name) => name === foe.name);
  const options = Object.fromEntries([
    ...STOCK_NAMES.map((name) => [name, name]),
    [OWN_FOE, stock ? `${OWN_FOE}…` : foe.name],
  ]);
  const pick = (name: string) => {
    form.forget(id);
    set(name === OWN_FOE ? { ...foe, name } : foeNamed(name, foe.count));
  };
  // A foe from Foundry is in no list, so a pick from one would lose it for good.
  const kind = foe.powers
    ? form.box(`${id}-kind`, { label: "Foe", read: FOE.name.read }, foe.name, (name) =>
        set({ ...foe, name }),
      )
    : form.box(
        `${id}-kind`,
        { label: "Foe", options, read: (name) => name },
        stock ? foe.name : OWN_FOE,
        pick,
      );
  // The details open for a typed foe, and `noChange` leaves them alone for any other. They must
  // not shut when the name reads "Orc" halfway through typing "Orc chief".
  return html`<div class="foe" role="group" aria-label=${foe.name}>
    <div class="fields">
      ${boxes("count")}
      ${kind}
      ${remove ? html`<button class="quiet" aria-label="Remove ${foe.name}" @click=${remove}>${icon("dead")}</button>` : nothing}
    </div>
    <details ?open=${stock || foe.powers ? noChange : true}>
      <summary>${foe.hitPoints} hit points, armour class ${foe.armorClass}, ${foe.attacks || "no attacks"}</summary>
      <div class="fields">
        ${foe.powers ? nothing : boxes("name")} ${boxes("hitPoints", "armorClass", "initiative", "attacks")}
        ${setup.tactics.foesPlay === "rules" ? boxes("constitution", "saveBonus") : nothing}
      </div>
    </details>
    ${powersList(foe.powers)}
  </div>`;
}

function fightPart(editor: Editor, fight: Fight, at: number) {
  const { setup, form, change } = editor;
  const id = `fight${at}`;
  const set = (changes: Partial<Fight>) =>
    change({ fights: setup.fights.with(at, { ...fight, ...changes }) });
  const removeFoe = (place: number) => (event: Event) => {
    form.forget(`${id}-foe`);
    refocus(event, `#${id}-foe0-count`);
    set({ foes: fight.foes.toSpliced(place, 1) });
  };
  const addFoe = (event: Event) => {
    refocus(event, `#${id}-foe${fight.foes.length}-kind`);
    set({ foes: [...fight.foes, foeNamed("Goblin", 1)] });
  };
  const removeFight = (event: Event) => {
    form.forget("fight");
    refocus(event, "#fight0-foe0-count");
    change({ fights: setup.fights.toSpliced(at, 1) });
  };
  // The first fight offers only hard going, as a rested party has nothing to heal. The exception is
  // one that already has healing or halts, because an earlier fight was removed.
  const recovers = at > 0 || fight.healing || fight.hitDice || fight.halts > 0;
  const before = form.boxes<Approach>(
    id,
    APPROACH,
    fight,
    set,
    recovers ? undefined : ["hardships"],
  );
  const several = setup.fights.length > 1;
  return html`<fieldset class="fight">
    <legend><h2>${several ? `Fight ${at + 1}` : "The fight"}</h2></legend>
    ${fight.foes.map((foe, place) =>
      foeRow(
        editor,
        `${id}-foe${place}`,
        foe,
        (changed) => set({ foes: fight.foes.with(place, changed) }),
        fight.foes.length > 1 ? removeFoe(place) : undefined,
      ),
    )}
    <div class="buttons">
      ${fight.foes.length < MOST_KINDS ? html`<button class="quiet" @click=${addFoe}>${icon("plus")}Add other foes</button>` : nothing}
      ${several ? html`<button class="quiet" @click=${removeFight}>${icon("dead")}Remove this fight</button>` : nothing}
    </div>
    <div class="fields">
      ${before}
      <p class="hint ${recovers ? "wide" : "aside"}">
        ${recovers ? "Before this fight, in that order. A halt is an hour’s rest, or a surge." : "On the way there, under each character’s own load. They count towards a forced march."}
      </p>
    </div>
  </fieldset>`;
}

export function fightForm(editor: Editor) {
  const { setup, form, change } = editor;
  const { fights, tactics } = setup;
  const casts = setup.party.some(({ powers }) => powers?.options.some(({ level }) => level));
  const addFight = (event: Event) => {
    refocus(event, `#fight${fights.length}-foe0-count`);
    change({
      fights: [...fights, { ...STRAIGHT_ON, foes: fights.at(-1)?.foes ?? [] }],
    });
  };
  return html`${fights.map((fight, at) => fightPart(editor, fight, at))}
    ${fights.length < MOST_FIGHTS ? html`<button @click=${addFight}>${icon("plus")}Add a later fight</button>` : nothing}
    <div class="fields">
      ${form.boxes("tactics", TACTICS, tactics, (changes) => change({ tactics: { ...tactics, ...changes } }))}
      ${form.box("spentLoses", SPENT_LOSES, setup.spentLoses ?? "laterAttacks", (spentLoses) => change({ spentLoses }))}
      ${casts ? riskBox(editor) : nothing}
    </div>
    ${casts ? html`<p class="hint">Under Buffer a caster with no slot left pays with stamina, up to that risk of running out.</p>` : nothing}
    ${tactics.foesPlay === "rules" ? html`<p class="hint">Under Buffer each foe’s hit points are split into stamina and body, with the same total. Under Pool and Marks they are rested, so nothing changes.</p>` : nothing}
    <p class="hint">Attacks and cures for the fallen are played, with any damaging spells and breaths that came from Foundry. Movement, tactics, conditions and stamina spent on rolls are not.</p>`;
}
