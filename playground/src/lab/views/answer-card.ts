import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { Ruleset } from "stamina-engine/slim";
import { rulesName } from "../../party/words.js";
import type { Reply } from "../odds/stages.js";
import { isRefusal } from "../odds/work.js";
import { tellCaster } from "./caster-answer.js";
import { tellFight } from "./fight-answer.js";
import type { Editor } from "./form.js";
import { tellJourney } from "./journey-answer.js";
import type { AnswerText, Tile } from "./parts.js";
import { gameName } from "./words.js";

export const bare = (headline: string): AnswerText => ({
  headline,
  notes: [],
  measure: "",
  tiles: [],
  method: "",
  detail: nothing,
});

/**
 * Puts the worker's reply into words. It uses the setup that the reply was computed for, since the
 * controls may have changed since.
 */
export function tell(reply: Reply | undefined): AnswerText {
  if (!reply) return bare("Working out the odds…");
  const { setup, answer } = reply;
  if (isRefusal(answer)) return bare(answer.problem);
  if (answer.question === "fight") return tellFight(setup, answer);
  return answer.question === "journey" ? tellJourney(setup, answer) : tellCaster(setup, answer);
}

function tile({ setup, change }: Editor, { game, figure, caption }: Tile) {
  const words = html`<b class="figure">${figure}</b><span class="hint">${caption}</span>`;
  if (game === "plain" || setup.question === "caster") {
    return html`<div class="tile"><span class="game">${gameName(game)}</span>${words}</div>`;
  }
  const choose = (ruleset: Ruleset) => () => change({ ruleset });
  return html`<label class="tile">
    <span class="game">
      ${gameName(game)}
      <input type="radio" name="ruleset" .checked=${live(game === setup.ruleset)} @change=${choose(game)} />
    </span>
    ${words}
  </label>`;
}

export function answerCard(
  editor: Editor,
  { headline, notes, measure, tiles, method }: AnswerText,
  final: boolean,
  /** What the page asks of the user, in place of an answer or to improve it. */
  request: unknown,
) {
  const comparison = html`<fieldset>
      <legend class="label">${measure}</legend>
      <div class="tiles">${tiles.map((each) => tile(editor, each))}</div>
    </fieldset>
    <p class="hint">House rules: ${rulesName(editor.setup.houseRules)}. ${method} ${final ? "" : "Still working…"}</p>`;
  return html`<section class="card answer" aria-label="Answer">
    <h2 class="headline" aria-live="polite" aria-busy=${!final}>${headline}</h2>
    ${tiles.length > 0 ? comparison : nothing}
    ${notes.map((note) => (note ? html`<p>${note}</p>` : nothing))} ${request}
  </section>`;
}
