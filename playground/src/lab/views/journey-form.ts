// The controls of a journey.

import { html, noChange, nothing } from "lit";
import type { StaminaLegs } from "stamina-ui";
import { choice, icon } from "stamina-ui/kit";
import { EASY_DAY } from "stamina-ui/text";
import { eachDay } from "../odds/journey.js";
import { DAY, JOURNEY } from "../setup/fields.js";
import { type Day, type Journey, MOST_DAYS } from "../setup/setup.js";
import { type Editor, refocus, riskBox } from "./form.js";
import { counted } from "./words.js";

type Change = (changes: Partial<Journey>) => void;

function dayPart({ setup, form }: Editor, change: Change, day: Day, at: number) {
  const { days } = setup.journey;
  const set = (changes: Partial<Day>) => change({ days: days.with(at, { ...day, ...changes }) });
  const remove = (event: Event) => {
    form.forget("day");
    refocus(event, "#day0-times");
    change({ days: days.toSpliced(at, 1) });
  };
  const first = days.slice(0, at).reduce((sum, { times }) => sum + times, 1);
  const name = day.times > 1 ? `Days ${first} to ${first + day.times - 1}` : `Day ${first}`;
  return html`<fieldset class="day">
    <legend><h2>${name}</h2></legend>
    <stamina-legs
      .value=${day.legs}
      @change=${(event: Event) => set({ legs: (event.target as StaminaLegs).value })}
    ></stamina-legs>
    <div class="fields">
      ${form.boxes<Omit<Day, "legs">>(`day${at}`, DAY, day, set)}
      ${days.length > 1 ? html`<button class="quiet" aria-label="Remove ${name.toLowerCase()}" @click=${remove}>${icon("dead")}</button>` : nothing}
    </div>
  </fieldset>`;
}

function handling({ setup }: Editor, change: Change) {
  const { poorly } = setup.journey;
  const chips = setup.party.map(({ name }, at) =>
    choice({
      type: "checkbox",
      name: `poorly${at}`,
      label: name,
      checked: poorly.includes(at),
      onChange: (ticked) =>
        change({ poorly: ticked ? [...poorly, at] : poorly.filter((other) => other !== at) }),
    }),
  );
  return html`<div role="group" aria-labelledby="handles-poorly">
    <p class="label" id="handles-poorly">Who handles hard going poorly</p>
    <div class="choices names">${chips}</div>
  </div>`;
}

export function journeyForm(editor: Editor) {
  const { setup, form } = editor;
  const { journey, houseRules } = setup;
  const change: Change = (changes) => editor.change({ journey: { ...journey, ...changes } });
  const boxes = (...names: (keyof typeof JOURNEY)[]) =>
    form.boxes<Omit<Journey, "days" | "poorly">>("journey", JOURNEY, journey, change, names);
  const addDay = (event: Event) => {
    refocus(event, `#day${journey.days.length}-times`);
    change({ days: [...journey.days, { times: 1, legs: EASY_DAY, camp: "good" }] });
  };
  const forced = houseRules.marchHours
    ? `After ${counted(houseRules.marchHours, "hour")} with no camp, each hour is a forced march.`
    : "These house rules force no march, however long the day.";
  const isHarsher = journey.hardships > 1 || journey.poorlyEvery > 0;
  return html`${journey.days.map((day, at) => dayPart(editor, change, day, at))}
    ${eachDay(journey).length < MOST_DAYS ? html`<button @click=${addDay}>${icon("plus")}Add a different day</button>` : nothing}
    ${handling(editor, change)}
    <div class="fields pairs">${boxes("nightHeals")} ${riskBox(editor)}</div>
    <p class="hint">
      ${forced} A bad camp or a hungry night gives half of each gain. The base game’s night counts
      under Pool and Marks.
    </p>
    <details ?open=${isHarsher ? true : noChange}>
      <summary class="hint">Harsher going</summary>
      <div class="fields pairs">${boxes("hardships", "poorlyEvery")}</div>
    </details>`;
}
