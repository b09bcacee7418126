// What the Lab must be told before it will answer.

import { html } from "lit";
import { listOf } from "stamina-ui/text";
import type { Editor } from "./form.js";
import { counted } from "./words.js";

const MOST_NAMED = 4;

interface Page {
  /** The party is the Table's, and did not come with a link. */
  isOwn: boolean;
  /** Whether every box can be read. If one cannot, it shows the user which. */
  readable(): boolean;
}

export function askFirst({ setup, change }: Editor, { isOwn, readable }: Page) {
  const { question, party } = setup;
  if (question === "caster" && isOwn && !party.some(({ scores }) => scores.casterLevel)) {
    return {
      headline: "Who casts spells? Nobody in the party has a caster level.",
      request: html`<p>Give one to a character at the Table.</p>`,
    };
  }
  const unknown = party.filter(({ guessed }) => guessed);
  const names = unknown.map(({ name }) => name);
  if (question !== "fight" || names.length === 0) return undefined;

  const confirm = () =>
    readable() &&
    change({ party: party.map((hero) => (hero.guessed ? { ...hero, guessed: undefined } : hero)) });
  const who =
    names.length > MOST_NAMED ? `these ${counted(names.length, "character")}` : listOf(names);
  return {
    headline: `How ${names.length > 1 ? "do" : "does"} ${who} fight?`,
    request: html`<ul class="guesses">
      ${unknown.map(({ name, arms }) => html`<li><b>${name}:</b> armour class ${arms.armorClass}, ${arms.attacks}</li>`)}
    </ul>
    <p class="asks">
      <span>
        These are guesses, and a wrong guess can turn a sure win into a loss.
        Put them right under “The party”, or import the party that the Foundry module exports from dnd5e.
      </span>
      <button class="primary" @click=${confirm}>They are right as shown</button>
    </p>`,
  };
}
