import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { type Action, diceFor, forecast, status } from "stamina-engine/slim";
import type { PanelRequest } from "../../../ui/src/index.js";
import { errorLine, icon, reactive } from "../../../ui/src/kit.js";
import { describeError, t } from "../../../ui/src/text.js";
import { PageElement } from "../page-element.js";
import { collapseSave, speedLosses } from "../party/actions.js";
import { withChanges } from "../party/changes.js";
import {
  act,
  adoptRules,
  type Entry,
  houseRulesOf,
  type Member,
  undo,
  undoable,
} from "../party/party.js";
import type { PartyStore } from "../party/store.js";
import { openCharacterDialog } from "./character-dialog.js";
import { openDialog } from "./dialog.js";
import { storageNotice } from "./storage-notice.js";
import { exportParty, importParty } from "./transfer.js";

const working = ({ lines }: Entry) => lines.map((line) => html`<p class="hint">${line}</p>`);

/** The Table: a panel for each character, and the log. */
export class TableView extends PageElement {
  static override properties = reactive("fileProblem", "undoProblem", "news");

  declare private fileProblem: string | undefined;
  declare private undoProblem: string | undefined;
  /** The last thing that happened, for screen readers. */
  declare private news: string | undefined;
  readonly #store: PartyStore;

  constructor(store: PartyStore) {
    super();
    this.#store = store;
    store.addEventListener("change", () => {
      this.fileProblem = this.undoProblem = undefined;
      this.requestUpdate();
    });
  }

  async #act(id: number, action: Action) {
    this.#store.update((party) => act(party, id, action));
    const entry = this.#store.party.log.at(-1);
    this.news = entry && `${entry.who}, ${entry.title}. ${entry.lines.join(" ")}`;
  }

  async #undo(entry: Entry) {
    this.#store.update((party) => undo(party, entry));
    this.news = `Undone: ${entry.who}, ${entry.title}.`;
  }

  #undoFromLog(entry: Entry) {
    this.querySelector<HTMLElement>(".log ol")?.focus();
    this.#undo(entry).catch((error) => {
      this.undoProblem = describeError(error);
    });
  }

  #import(input: HTMLInputElement) {
    const file = input.files?.[0];
    // Choosing the same file again, once it is mended, must count as a change.
    input.value = "";
    this.fileProblem = undefined;
    if (!file) return;
    importParty(this.#store, file).catch((error) => {
      this.fileProblem = `${file.name} was not imported: ${describeError(error)}.`;
    });
  }

  #editRules() {
    const rules = document.createElement("stamina-house-rules");
    rules.value = houseRulesOf(this.#store.party);
    const opened = rules.value;
    openDialog({
      title: "House rules",
      body: () => html`${rules}`,
      submit: "Apply to everyone",
      onSubmit: () => {
        if (!rules.reportValidity()) return false;
        this.#store.update((party) =>
          adoptRules(party, withChanges(houseRulesOf(party), opened, rules.value)),
        );
      },
    });
  }

  override render() {
    const store = this.#store;
    const { members, log } = store.party;
    const open = undoable(store.party);
    const picker = () => this.querySelector<HTMLInputElement>("[type=file]");
    return html`
      ${storageNotice(store)}
      <div class="view-head">
        <div>
          <h1 tabindex="-1">The table</h1>
          <p class="hint">The page rolls the dice and keeps the party in this browser.</p>
        </div>
        <div class="toolbar">
          <button class="primary" @click=${() => openCharacterDialog(store)}>${icon("plus")}<span>Add <span class="roomy">a character</span></span></button>
          <button ?disabled=${members.length === 0} @click=${this.#editRules}>House rules</button>
          <button @click=${() => exportParty(store.party)}>Export</button>
          <button @click=${() => picker()?.click()}>Import</button>
          <input type="file" accept=".json,application/json" hidden
            @change=${(event: Event) => this.#import(event.target as HTMLInputElement)} />
        </div>
        ${errorLine(this.fileProblem)}
      </div>
      <div class="table">
        <div class="party">
          ${repeat(
            members,
            ({ id }) => id,
            (member) => this.#card(member, open),
          )}
          ${members.length === 0 ? html`<p class="empty">Nobody is here. Add a character, or import a party.</p>` : nothing}
        </div>
        <section class="log card" aria-labelledby="log-title">
          <h2 id="log-title">Log</h2>
          ${errorLine(this.undoProblem)}
          ${log.length === 0 ? html`<p class="hint">Each action shows its working here.</p>` : nothing}
          <ol tabindex="0" aria-label="Newest first">
            ${repeat(
              log.toReversed(),
              (entry) => entry,
              (entry) => this.#entry(entry, open.includes(entry)),
            )}
          </ol>
        </section>
      </div>
      <p class="unseen" role="status">${this.news}</p>
    `;
  }

  #card(member: Member, open: Entry[]) {
    const { id, name, character } = member;
    const { ruleset } = character.sheet;
    // A panel undoes only what concerns its own character. The rest is undone from the log.
    const last = open.find(({ before }) => before.length === 1 && before[0]?.member?.id === id);
    return html`<div class="card member">
      <stamina-panel
        .name=${name}
        .status=${status(character)}
        .forecast=${(actions: Action[]) => forecast(character, actions)}
        .diceFor=${(action: Action) => diceFor(character, action)}
        .speedLost=${speedLosses(member)}
        .saveBonus=${collapseSave(member).bonus}
        .houseRules=${character.sheet.houseRules}
        .undoLabel=${last?.title}
        .allowSet=${true}
        @stamina-action=${(event: PanelRequest<Action>) => event.respondWith(this.#act(id, event.detail))}
        @stamina-undo=${(event: PanelRequest<null>) => last && event.respondWith(this.#undo(last))}
      ></stamina-panel>
      ${last && html`<div class="latest"><b>${last.title}</b>${working(last)}</div>`}
      <div class="member-foot">
        <p class="hint"><b>${t(`ruleset.${ruleset}`)}.</b> ${t(`rulesetHint.${ruleset}`)}</p>
        <button class="quiet" aria-label="Edit ${name}" @click=${() => openCharacterDialog(this.#store, member)}>
          ${icon("edit")}Edit
        </button>
      </div>
    </div>`;
  }

  #entry(entry: Entry, canUndo: boolean) {
    const label = `Undo ${entry.who}: ${entry.title}`;
    return html`<li>
      <div class="entry-head">
        <p><b>${entry.who}</b> ${entry.title}</p>
        ${
          canUndo
            ? html`<button class="quiet" aria-label=${label} title=${label} @click=${() => this.#undoFromLog(entry)}>${icon("undo")}</button>`
            : nothing
        }
      </div>
      ${working(entry)}
    </li>`;
  }
}

customElements.define("table-view", TableView);
