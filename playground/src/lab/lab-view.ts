import { html, noChange, nothing } from "lit";
import { cache } from "lit/directives/cache.js";
import { guard } from "lit/directives/guard.js";
import type { StaminaHouseRules } from "stamina-ui";
import { choice, icon, reactive } from "stamina-ui/kit";
import { describeError, listOf } from "stamina-ui/text";
import { keepLabOffline } from "../offline/persistence.js";
import { PageElement } from "../page-element.js";
import { ruleNotes } from "../party/notes.js";
import type { PartyStore } from "../party/store.js";
import { rulesName } from "../party/words.js";
import { type StatusMessage, useAtTable } from "./adopt.js";
import { Asker } from "./asker.js";
import { scoresNote } from "./scores-dialog.js";
import { QUESTIONS } from "./setup/fields.js";
import { type OpenedLink, readLink } from "./setup/link.js";
import { OwnSetup, withParty } from "./setup/own-setup.js";
import type { Question, Setup } from "./setup/setup.js";
import { copyLink, hashOf } from "./share.js";
import { answerCard, bare, tell } from "./views/answer-card.js";
import { askFirst } from "./views/ask-first.js";
import { casterForm } from "./views/caster-form.js";
import { CREDIT, fightForm } from "./views/fight-form.js";
import { type Editor, Form } from "./views/form.js";
import { journeyForm } from "./views/journey-form.js";
import { partyForm } from "./views/party-form.js";
import { counted } from "./views/words.js";

const FORMS = { fight: fightForm, journey: journeyForm, caster: casterForm };
/** The parts of a setup that belong to one question. */
const PARTS = {
  fight: ["fights", "tactics", "spentLoses"],
  journey: ["journey"],
  caster: ["casting", "metamagic"],
} as const;
/** Milliseconds to wait before updating the URL. Browsers limit the rate of `replaceState`. */
const ADDRESS_DELAY = 300;

/** The ruleset that the answer is about. Only `buffer` pays for spells. */
const rulesetAsked = ({ question, ruleset }: Setup) => (question === "caster" ? "buffer" : ruleset);

/** The Lab: one question about a party, answered for the plain game and each ruleset. */
export class LabView extends PageElement {
  static override properties = reactive("link", "linkProblem", "news");

  /** The open shared link, if any. It has its own party, and never changes the user's setup. */
  declare private link: OpenedLink | undefined;
  declare private linkProblem: string | undefined;
  declare private news: StatusMessage | undefined;
  readonly #store: PartyStore;
  readonly #own: OwnSetup;
  readonly #asker = new Asker(() => this.requestUpdate());
  readonly #form = new Form(() => this.requestUpdate());
  #addressTimer: number | undefined;

  constructor(store: PartyStore) {
    super();
    this.#store = store;
    this.#own = new OwnSetup(
      () => localStorage,
      () => store.party,
      (fight) => store.update((party) => ({ ...party, fight })),
    );
    const refresh = () => {
      this.#own.refresh();
      this.requestUpdate();
    };
    store.addEventListener("change", refresh);
    addEventListener("storage", refresh);
    keepLabOffline();
  }

  /** Shows the setup in a link's query or, without a query, the user's own. */
  open(query: string | undefined): void {
    if (this.link || query !== undefined) this.#form.forget();
    clearTimeout(this.#addressTimer);
    this.link = this.linkProblem = this.news = undefined;
    try {
      if (query !== undefined) this.link = readLink(query);
    } catch (error) {
      this.linkProblem = describeError(error);
    }
    this.#asker.ask(this.#setup);
    this.requestUpdate();
  }

  get #setup(): Setup {
    return this.link?.setup ?? this.#own.setup;
  }

  #change(changes: Partial<Setup>) {
    this.news = undefined;
    if (this.link) {
      const setup = { ...this.link.setup, ...changes };
      this.link = { ...this.link, setup };
      // Edits to a shared link are kept in the URL, so that they survive a reload.
      clearTimeout(this.#addressTimer);
      const rewrite = () => this.isConnected && history.replaceState(null, "", hashOf(setup));
      this.#addressTimer = window.setTimeout(rewrite, ADDRESS_DELAY);
    } else {
      this.#own.change(changes);
      // The damaged link leaves the URL, or a reload would bring its warning back.
      if (this.linkProblem) history.replaceState(null, "", "#lab");
      this.linkProblem = undefined;
    }
    this.requestUpdate();
  }

  /**
   * Whether every box holds a valid value. If one does not, this focuses it and shows
   * `consequence`. The setup still has the box's last valid value, so it must not be copied or
   * adopted.
   */
  #readable(consequence: string): boolean {
    const box = this.querySelector<HTMLElement>("[aria-invalid]");
    const parts = [
      ...this.querySelectorAll("stamina-legs"),
      this.querySelector("stamina-metamagic"),
      this.querySelector("stamina-house-rules"),
    ];
    const faulty = box ?? parts.find((part) => part && !part.reportValidity());
    if (!faulty) return true;
    faulty.closest("details")?.setAttribute("open", "");
    box?.focus();
    this.news = { text: `${consequence}: a box cannot be read.`, warning: true };
    return false;
  }

  async #copyLink() {
    if (this.#readable("No link was copied") && (await copyLink(this.#setup)))
      this.news = { text: "Link copied." };
  }

  async #adopt() {
    if (!this.#readable("Nothing was changed")) return;
    this.news = await useAtTable(this.#store, this.#setup.houseRules, rulesetAsked(this.#setup));
  }

  #askOfOwnParty() {
    const asked = withParty(this.#setup, this.#store.party);
    const { question } = asked;
    const taken = ["question", "ruleset", "risk", "houseRules", ...PARTS[question]] as const;
    this.#own.change(Object.fromEntries(taken.map((part) => [part, asked[part]])));
    location.hash = "#lab";
    this.querySelector("h1")?.focus();
  }

  protected override willUpdate() {
    if (this.isConnected) this.#asker.ask(this.#setup);
  }

  override render() {
    const setup = this.#setup;
    const editor: Editor = { setup, form: this.#form, change: (changes) => this.#change(changes) };
    const { reply, progress } = this.#asker;
    const first = askFirst(editor, {
      isOwn: !this.link,
      readable: () => this.#readable("Nothing was worked out"),
    });
    // A reply for guessed attacks may still be the latest, just after they were confirmed.
    const isGuess =
      reply?.setup.question === "fight" && reply.setup.party.some(({ guessed }) => guessed);
    const answerText = first ? bare(first.headline) : tell(isGuess ? undefined : reply);
    const request = html`${first?.request} ${this.link ? nothing : scoresNote(this.#store, rulesetAsked(setup))}`;
    const questions = (Object.keys(QUESTIONS) as Question[]).map((question) =>
      choice({
        type: "radio",
        name: "question",
        label: QUESTIONS[question],
        checked: question === setup.question,
        onChange: () => this.#change({ question }),
      }),
    );
    return html`${this.#notices()}
      <div class="lab" data-progress=${progress}>
        <div class="view-head">
          <h1 tabindex="-1">Will my game still work?</h1>
          <div class="toolbar">
            <button ?disabled=${this.#store.party.members.length === 0} @click=${this.#adopt}>Use at the table</button>
            <button @click=${this.#copyLink}>${icon("link")}Copy link</button>
          </div>
        </div>
        <p class="news ${this.news?.warning ? "error" : "hint"}" role="status">${this.news?.text}</p>
        <div class="choices even questions" role="radiogroup" aria-label="Question">${questions}</div>
        ${answerCard(editor, answerText, progress === "final", request)}
        <div class="controls">
          <section class="card question" aria-label="What happens">${cache(FORMS[setup.question](editor))}</section>
          ${this.#partyCard(editor)} ${this.#rulesCard(setup)}
          <p class="echo" aria-hidden="true">${answerText.headline}</p>
        </div>
        ${answerText.detail === nothing ? nothing : html`<section class="card detail" aria-label="Detail">${answerText.detail}</section>`}
        ${setup.question === "fight" ? CREDIT : nothing}
      </div>`;
  }

  #notices() {
    const problem = this.linkProblem
      ? `This link cannot be opened, so what follows is your own Lab. ${this.linkProblem}`
      : !this.link && this.#own.problem;
    if (problem) return html`<div class="notice"><p role="alert">${problem}</p></div>`;
    if (!this.link) return nothing;
    const { carried } = this.link;
    return html`<div class="notice calm" role="note">
      <p>
        <b>This is ${carried.length > 0 ? "an older" : "a shared"} link, with its own party and rules.</b>
        ${carried.join(" ")} Asking it of your party replaces your own question of this kind, and the Lab’s rules. <a href="#lab">Go to your own Lab</a>
      </p>
      <button @click=${this.#askOfOwnParty}>Ask this of my party</button>
    </div>`;
  }

  #partyCard(editor: Editor) {
    const { party, question } = editor.setup;
    const empty = this.#store.party.members.length === 0;
    const source = this.link
      ? "They came with the link."
      : empty
        ? "The Table is empty, so these are samples."
        : "Their sheets, loads and saves are the Table’s.";
    const names =
      party.length > 5 ? counted(party.length, "character") : listOf(party.map(({ name }) => name));
    const asks = question === "fight" && party.some(({ guessed }) => guessed);
    // `noChange` keeps the card open while the last guess is typed over.
    return html`<details class="card fold" ?open=${asks || noChange}>
      <summary>
        <h2>The party</h2>
        <span class="hint">${names}${question === "fight" ? ", with their armour and attacks" : ""}</span>
      </summary>
      <p class="hint">${source} All start at full strength, and play by the same ruleset.</p>
      ${partyForm(editor)}
    </details>`;
  }

  #rulesCard(setup: Setup) {
    const { houseRules } = setup;
    const inUse = ruleNotes(this.#store.party.houseRules, houseRules).length === 0;
    const shown = rulesetAsked(setup);
    return html`<details class="card fold rules">
      <summary>
        <h2>House rules</h2>
        <span class="hint">${rulesName(houseRules)}, ${inUse ? "as at your table" : "not yet used at your table"}</span>
      </summary>
      <stamina-house-rules
        .sliders=${true}
        .rulesets=${guard([shown], () => [shown])}
        .value=${guard([houseRules], () => houseRules)}
        @change=${(event: Event) => this.#change({ houseRules: (event.target as StaminaHouseRules).value })}
      ></stamina-house-rules>
    </details>`;
  }
}

customElements.define("lab-view", LabView);
