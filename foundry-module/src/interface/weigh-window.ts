// The game master's window for weighing the party against monsters. It writes nothing.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { describeExtent, extentOf, listOf, stagesOf } from "stamina-ui/text";
import { system } from "../adapter/adapter.js";
import { onActorChange } from "../foundry/actors.js";
import { type Job, runJob } from "../foundry/job.js";
import { t } from "../foundry/text.js";
import { recallChoices } from "../party/choices.js";
import { type LineUp, lineUpOf } from "../party/line-up.js";
import { type FoeSource, sidesOf } from "../party/sides.js";
import { type Weighing, weigh } from "../party/weigh.js";
import { batched } from "./batched.js";
import { button, select } from "./controls.js";
import { explain } from "./failure.js";
import { answerView } from "./weigh-answer.js";
import { openWindow, redrawWindow } from "./window.js";

/** A rough answer comes first. The last is within about 2 in 100, which is less than its rounding. */
const RUNS = [200, 2000];

const SOURCES = ["combat", "selected"] as const;

/** The hooks, besides an actor's own, after which the sides or their rules may differ. */
const CHANGES = [
  "controlToken",
  "updateToken",
  "deleteToken",
  "deleteActor",
  "createCombat",
  "updateCombat",
  "deleteCombat",
  "createCombatant",
  "updateCombatant",
  "deleteCombatant",
  "canvasReady",
  "createSetting",
  "updateSetting",
] as const;

/** What the window shows. It has no `weighing` if a side is empty. */
interface Answer {
  lineUp: LineUp;
  weighing?: Weighing;
}

/** The state of the open window. An answer stays in view until the next one is ready. */
class Scales {
  source: FoeSource = "combat";
  marches = false;
  answer: Answer | undefined;
  problem = "";
  busy = false;
  /** The line-up of `answer` as text, if that answer is complete. */
  #weighed = "";
  #work = new AbortController();

  stop(): void {
    this.#work.abort();
  }

  async restart(): Promise<void> {
    this.stop();
    this.#work = new AbortController();
    const { signal } = this.#work;
    [this.busy, this.problem] = [true, ""];
    try {
      await runJob(this.#answers(), signal, (answer) => {
        this.answer = answer;
        redrawWindow("weigh");
      });
    } catch (error) {
      [this.answer, this.#weighed, this.problem] = [undefined, "", explain(error)];
    }
    if (signal.aborted) return;
    this.busy = false;
    redrawWindow("weigh");
  }

  *#answers(): Job<void, Answer> {
    const lineUp = yield* lineUpOf(sidesOf(this.source), this.marches);
    // Most changes, such as a token's move, leave the fight as it was.
    const text = JSON.stringify(lineUp);
    if (text === this.#weighed) return;
    this.#weighed = "";
    if (lineUp.heroes.length === 0 || lineUp.kinds.length === 0) yield { lineUp };
    else for (const runs of RUNS) yield { lineUp, weighing: yield* weigh({ ...lineUp, runs }) };
    this.#weighed = text;
  }
}

let scales: Scales | undefined;

function sidesText({ heroes, kinds }: LineUp): string {
  const foes = kinds.map(({ name, fighters: { length: count } }) =>
    count > 1 ? t("weigh.several", { count, name }) : name,
  );
  return t("weigh.sides", { heroes: listOf(heroes.map(({ name }) => name)), foes: listOf(foes) });
}

function result({ answer, problem, source }: Scales) {
  if (problem) return html`<p class="stamina-error" role="alert">${problem}</p>`;
  if (!answer) return html`<p>${t("weigh.working")}</p>`;
  const { lineUp, weighing } = answer;
  if (weighing) return answerView(lineUp, weighing);
  return html`<p>${t(lineUp.heroes.length > 0 ? `weigh.noFoes.${source}` : "weigh.noHeroes")}</p>`;
}

function view(open: Scales) {
  const choose = (changes: Partial<Pick<Scales, "source" | "marches">>) =>
    void Object.assign(open, changes).restart();
  const length = describeExtent(extentOf(stagesOf(recallChoices().legs)));
  const sources = SOURCES.map((source) => [source, t(`weigh.source.${source}`)] as const);
  const body = html`<div class="stamina-weighing" tabindex="0" aria-busy=${open.busy}>${result(open)}</div>`;
  const footer = html`${open.answer?.weighing ? html`<p>${sidesText(open.answer.lineUp)}</p>` : nothing}
    <div class="stamina-line">
      ${select(t("weigh.against"), sources, open.source, (source) => choose({ source }))}
      <label>
        <input type="checkbox" .checked=${live(open.marches)} @change=${() => choose({ marches: !open.marches })} />
        ${t("weigh.marches", { length })}
      </label>
    </div>`;
  return { body, footer };
}

async function openWeighing(source: FoeSource): Promise<void> {
  const open = scales ?? new Scales();
  scales = Object.assign(open, { source });
  const closed = () => {
    open.stop();
    scales = undefined;
  };
  await openWindow({
    key: "weigh",
    title: t("weigh.title"),
    width: 660,
    view: () => view(open),
    closed,
  });
  void open.restart();
}

/** Only a game master may see the odds, and only an adapter that reads fighters can give them. */
export const canWeigh = (): boolean => game.user.isGM && system().fighter !== undefined;

export const weighButton = (source: () => FoeSource) =>
  button(html`<i class="fa-solid fa-scale-balanced" inert></i> ${t("weigh.title")}`, () =>
    openWeighing(source()),
  );

const restartSoon = batched(() => scales?.restart());

/** Has an open window look at the world again. */
export const reweigh = (): void => void (scales && restartSoon());

export function installWeighing(): void {
  onActorChange(reweigh);
  for (const hook of CHANGES) Hooks.on(hook, reweigh);
}
