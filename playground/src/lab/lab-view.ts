import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import type { HouseRules } from "stamina-engine/slim";
import type { StaminaHouseRules, StaminaMetamagic } from "../../../ui/src/index.js";
import { choice, errorLine, icon, reactive, textBox } from "../../../ui/src/kit.js";
import { describeError, parseWhole } from "../../../ui/src/text.js";
import { PageElement } from "../page-element.js";
import { changedKeys, withChanges } from "../party/changes.js";
import { houseRulesOf } from "../party/party.js";
import { SAMPLE_PROFILES } from "../party/sample.js";
import type { PartyStore } from "../party/store.js";
import { SHEET_FIELDS, SHEET_LABELS, sheetText } from "../sheet-fields.js";
import { useAtTable } from "./adopt.js";
import { findingCard } from "./finding.js";
import { DARK, LIGHT } from "./palette.js";
import { initialKnobs, type Knob, PLANS, type PlanName } from "./plans.js";
import { readLink, type Setup, sameSubject, subjectOf, writeLink } from "./setup.js";
import { type Finding, rulesetsFor, study } from "./study.js";

const darkScheme = matchMedia("(prefers-color-scheme: dark)");
const wideScreen = matchMedia("(width >= 1160px)");
/** Browsers refuse to rewrite the address as often as a slider moves. */
const ADDRESS_DELAY = 300;

/** The Lab: a character, a plan and house rules, and what comes of them under each ruleset. */
export class LabView extends PageElement {
  static override properties = reactive("setup", "studied", "asTables", "linkProblem", "news");

  declare private setup: Setup | undefined;
  /** The latest findings, which trail the setup while the worker is busy. */
  declare private studied: { setup: Setup; findings: Finding[] } | undefined;
  declare private asTables: boolean | undefined;
  declare private linkProblem: string | undefined;
  declare private news: string | undefined;
  readonly #store: PartyStore;
  /** The member whom the setup follows, unless its character came with a link. */
  #memberId: number | undefined;
  /** What is typed in the plan's boxes. */
  #drafts = new Map<string, { text: string; problem?: string }>();
  /** The table's rules as last seen, to tell which of them it changes. */
  #tableRules: HouseRules;
  #studying = false;
  #addressTimer: number | undefined;

  constructor(store: PartyStore) {
    super();
    this.#store = store;
    this.#tableRules = houseRulesOf(store.party);
    store.addEventListener("change", () => {
      this.#follow(this.#memberId);
      this.#followRules();
    });
    for (const query of [darkScheme, wideScreen]) {
      query.addEventListener("change", () => this.requestUpdate());
    }
  }

  /** Shows the setup of a link or, without one, the last setup. */
  open(query: string | undefined): void {
    const { party } = this.#store;
    this.linkProblem = this.news = undefined;
    this.#drafts.clear();
    if (query !== undefined) {
      try {
        const setup = readLink(query);
        this.setup = setup;
        this.#memberId = party.members.find((m) => sameSubject(subjectOf(m), setup.subject))?.id;
        return;
      } catch (error) {
        this.linkProblem = `This link cannot be opened, so the view below is not its own. ${describeError(error)}`;
      }
    }
    if (!this.setup) {
      const [{ name, sheet: scores }] = SAMPLE_PROFILES;
      const plan = { plan: "fight" as const, knobs: initialKnobs("fight"), metamagic: [] };
      this.setup = { subject: { name, scores }, ...plan, houseRules: houseRulesOf(party) };
      this.#follow(party.members[0]?.id);
    }
    if (!this.linkProblem) this.#writeAddress();
  }

  #follow(id: number | undefined) {
    const member = this.#store.party.members.find((candidate) => candidate.id === id);
    this.#memberId = member?.id;
    if (member && this.setup) this.setup = { ...this.setup, subject: subjectOf(member) };
    this.requestUpdate();
  }

  /** A rule that the table changes moves here too. The others stay as they are being tried. */
  #followRules() {
    const [before, now] = [this.#tableRules, houseRulesOf(this.#store.party)];
    this.#tableRules = now;
    if (this.setup && changedKeys(before, now).length > 0)
      this.#change({ houseRules: withChanges(this.setup.houseRules, before, now) });
  }

  #change(changes: Partial<Setup>) {
    this.setup = this.setup && { ...this.setup, ...changes };
    this.linkProblem = this.news = undefined;
    clearTimeout(this.#addressTimer);
    this.#addressTimer = window.setTimeout(
      () => this.isConnected && this.#writeAddress(),
      ADDRESS_DELAY,
    );
  }

  #writeAddress() {
    if (this.setup) history.replaceState(null, "", `#lab?${writeLink(this.setup)}`);
  }

  async #copyLink() {
    this.#writeAddress();
    try {
      await navigator.clipboard.writeText(location.href);
      this.news = "Link copied.";
    } catch {
      this.news = "Copy the link from the address bar.";
    }
  }

  #adopt({ houseRules }: Setup) {
    if (!this.querySelector("stamina-house-rules")?.reportValidity()) return;
    useAtTable(this.#store, houseRules, () => {
      this.news = "The table now plays by these rules.";
    });
  }

  protected override willUpdate() {
    if (this.isConnected) this.#study();
  }

  override connectedCallback() {
    super.connectedCallback();
    this.requestUpdate();
  }

  /** One study at a time, always of the newest setup, so that a dragged slider builds no queue. */
  async #study() {
    const { setup } = this;
    if (!setup || this.#studying || setup === this.studied?.setup) return;
    this.#studying = true;
    this.studied = { setup, findings: await study(setup) };
    this.#studying = false;
  }

  override render() {
    const { setup } = this;
    if (!setup) return nothing;
    const plan = PLANS[setup.plan];
    const toggleTables = () => {
      this.asTables = !this.asTables;
    };
    return html`
      ${this.linkProblem ? html`<div class="notice"><p role="alert">${this.linkProblem}</p></div>` : nothing}
      <div class="lab">
        <div class="view-head">
          <div>
            <h1 tabindex="-1">${setup.subject.name} ${plan.heading}</h1>
            <p class="hint">${plan.about} The odds are exact.</p>
          </div>
          <div class="toolbar">
            <p class="hint" role="status">${this.news}</p>
            <button @click=${toggleTables}>${this.asTables ? "Show charts" : "Show numbers"}</button>
            <button ?disabled=${this.#store.party.members.length === 0} @click=${() => this.#adopt(setup)}>
              Use at the table
            </button>
            <button class="primary" @click=${this.#copyLink}>${icon("link")}Copy link</button>
          </div>
        </div>
        <section class="card plan" aria-label="Character and plan">
          ${this.#characterPicker(setup)} ${this.#planPicker(setup)}
        </section>
        ${this.#findings(setup)}
        <details class="card rules" ?open=${wideScreen.matches}>
          <summary><h2>House rules</h2></summary>
          <stamina-house-rules
            .sliders=${true}
            .rulesets=${rulesetsFor(setup.plan).map(({ name }) => name)}
            .value=${setup.houseRules}
            @change=${(event: Event) => this.#change({ houseRules: (event.target as StaminaHouseRules).value })}
          ></stamina-house-rules>
        </details>
      </div>
    `;
  }

  #findings(wanted: Setup) {
    const { setup = wanted, findings = [] } = this.studied ?? {};
    const look = {
      palette: darkScheme.matches ? DARK : LIGHT,
      step: PLANS[setup.plan].step,
      ...pointsRange(findings),
    };
    return html`<div
      class="findings ${findings.length === 1 ? "alone" : ""} ${this.asTables ? "as-tables" : ""}"
      aria-busy=${this.studied?.setup !== wanted}
    >
      ${repeat(
        findings,
        ({ ruleset }) => ruleset,
        (finding) => findingCard(finding, look, this.asTables ?? false),
      )}
      ${findings.length === 0 ? html`<p class="hint">Working out the odds…</p>` : nothing}
      ${findings.length === 1 ? html`<p class="hint">The other rulesets have no casting, so they are left out.</p>` : nothing}
    </div>`;
  }

  #characterPicker({ subject }: Setup) {
    const pick = (event: Event) => {
      this.#follow(Number((event.target as HTMLSelectElement).value));
      this.#change({});
    };
    const scores = SHEET_FIELDS.filter((field) => subject.scores[field] != null).map((field) =>
      `${SHEET_LABELS[field]} ${sheetText(subject.scores, field)}`.replaceAll(" ", "\u00a0"),
    );
    return html`<div class="subject">
      <label class="label" for="subject">Character</label>
      <select id="subject" aria-describedby="scores" @change=${pick}>
        ${this.#memberId === undefined ? html`<option selected>${subject.name} (not in the party)</option>` : nothing}
        ${this.#store.party.members.map(
          ({ id, name }) =>
            html`<option value=${id} .selected=${live(id === this.#memberId)}>${name}</option>`,
        )}
      </select>
    </div>
    <div class="hint small-print">
      <p id="scores">${scores.join(" · ")}</p>
      <p>0 in an “every” box means never.</p>
    </div>`;
  }

  #planPicker(setup: Setup) {
    const plans = (Object.keys(PLANS) as PlanName[]).map((plan) =>
      choice({
        type: "radio",
        name: "plan",
        label: PLANS[plan].label,
        checked: plan === setup.plan,
        onChange: () => {
          this.#drafts.clear();
          this.#change({ plan, knobs: initialKnobs(plan), metamagic: [] });
        },
      }),
    );
    const metamagic = html`<stamina-metamagic
      .value=${setup.metamagic}
      @change=${(event: Event) => this.#change({ metamagic: (event.target as StaminaMetamagic).value })}
    ></stamina-metamagic>`;
    const problems = [...this.#drafts].map(([name, { problem }]) =>
      errorLine(problem, `${name}-error`),
    );
    return html`
      <fieldset>
        <legend class="label">Plan</legend>
        <div class="choices even">${plans}</div>
      </fieldset>
      <div class="knobs">
        ${Object.entries(PLANS[setup.plan].knobs).map(([name, knob]) => this.#knob(setup, name, knob))}
      </div>
      ${problems}
      ${setup.plan === "casting" ? metamagic : nothing}
    `;
  }

  #knob({ knobs }: Setup, id: string, knob: Knob) {
    const draft = this.#drafts.get(id);
    const onInput = (text: string) => {
      try {
        this.#change({ knobs: { ...knobs, [id]: parseWhole(text, knob) } });
        this.#drafts.set(id, { text });
      } catch (error) {
        this.#drafts.set(id, { text, problem: `${knob.label}: ${describeError(error)}` });
        this.requestUpdate();
      }
    };
    const value = draft?.text ?? `${knobs[id]}`;
    return html`<div>
      <label class="label" for=${id}>${knob.label}</label>
      ${textBox({ id, value, error: draft?.problem, digits: knob.min >= 0, onInput })}
    </div>`;
  }
}

function pointsRange(findings: Finding[]) {
  const runs = findings.flatMap(({ run, asWritten }) =>
    typeof run === "string" ? [] : [run, asWritten ?? run],
  );
  const points = runs.flatMap(({ start, steps }) => [
    start.maxHp,
    start.maxStamina ?? 0,
    ...steps.map(({ meanHp }) => meanHp),
  ]);
  // Whole tens, so that a small change in one ruleset does not redraw the others.
  return {
    leastPoints: 10 * Math.floor(Math.min(0, ...points) / 10),
    mostPoints: Math.max(0, ...points),
  };
}

customElements.define("lab-view", LabView);
