import { html, nothing } from "lit";
import { status } from "stamina-engine/slim";
import { errorLine, type IconName, icon, reactive } from "stamina-ui/kit";
import { describeError, t } from "stamina-ui/text";
import { PageElement } from "../page-element.js";
import { redo, undo, undoable } from "../party/history.js";
import type { PartyLogEntry } from "../party/model.js";
import { isSample } from "../party/sample.js";
import type { PartyStore } from "../party/store.js";
import { living } from "../party/turn.js";
import { entryName, entrySummary, rulesName } from "../party/words.js";
import { openCharacterDialog } from "./character-dialog.js";
import { openHit } from "./hit.js";
import { hardshipSummary, openHardship, openTravel, repeatHardship } from "./journey.js";
import { logCard, stepButton } from "./log.js";
import { openMember } from "./member-panel.js";
import { rowEnd } from "./member-row.js";
import { openMenu } from "./menu.js";
import { openCamp, openHalt } from "./rests.js";
import { openStart } from "./rules-dialogs.js";
import { storageNotice } from "./storage-notice.js";
import { chooseFiles } from "./transfer.js";

const ENTRIES_AT_A_TIME = 12;

/** The Table: the party at a glance, what it can do together, and the log. */
export class TableView extends PageElement {
  static override properties = reactive("problem", "redone", "shown");

  declare private problem: string | undefined;
  /** Whether the last change was a redo. */
  declare private redone: boolean | undefined;
  declare private shown: number;
  readonly #store: PartyStore;

  constructor(store: PartyStore) {
    super();
    this.#store = store;
    this.shown = ENTRIES_AT_A_TIME;
    store.addEventListener("change", () => {
      this.problem = this.redone = undefined;
      this.requestUpdate();
    });
  }

  async #attempt(work: () => unknown) {
    this.problem = undefined;
    try {
      await work();
    } catch (error) {
      this.problem = describeError(error);
    }
  }

  #undo = (entry: PartyLogEntry) =>
    this.#attempt(() => this.#store.update((party) => undo(party, entry)));

  #redo = (entry: PartyLogEntry) =>
    this.#attempt(() => {
      this.#store.update((party) => redo(party, entry));
      this.redone = true;
    });

  override render() {
    const store = this.#store;
    const { party } = store;
    const log = logCard({
      party,
      shown: this.shown,
      onMore: () => {
        this.shown += 2 * ENTRIES_AT_A_TIME;
      },
      onUndo: (entry) => {
        // The focus moves to the log, since the clicked button goes away with its entry.
        this.querySelector<HTMLElement>(".log")?.focus({ preventScroll: true });
        this.#undo(entry);
      },
    });
    return html`
      ${storageNotice(store)}
      <div class="table">
        <div class="table-head">
          <h1 tabindex="-1">${t("table.title")}</h1>
          <p class="hint">${rulesName(party.houseRules)}</p>
          <button class="quiet" aria-label=${t("table.character.add")} @click=${() => openCharacterDialog(store)}>${icon("plus")}${t("table.add")}</button>
          <button class="quiet" @click=${() => openMenu(store)}>${icon("more")}${t("table.menu.title")}</button>
        </div>
        <div class="party">${party.members.length > 0 ? this.#party() : this.#nobody()}</div>
        <section class="dock" aria-label=${t("table.actions")}>
          ${errorLine(this.problem)} ${this.#latest()}
          ${living(party).length > 0 ? this.#actions() : nothing}
        </section>
        ${log}
      </div>
    `;
  }

  #party() {
    const store = this.#store;
    const members = store.party.members.map(({ id, name, character }) => ({
      id: `${id}`,
      name,
      status: status(character),
    }));
    const sample = html`<div class="invitation">
      <p class="hint">${t("table.sample")}</p>
      <button @click=${() => openStart(store)}>${t("table.startOwn")}</button>
    </div>`;
    return html`<stamina-party
        class="card"
        .members=${members}
        .openable=${true}
        @stamina-open-member=${({ detail }: CustomEvent<{ id: string }>) => openMember(store, Number(detail.id))}
      >${store.party.members.map((member) => rowEnd(store, member))}</stamina-party>
      ${isSample(store.party) ? sample : nothing}`;
  }

  #nobody() {
    const store = this.#store;
    return html`<div class="empty">
      <p>${t("table.nobody")}</p>
      <button class="primary" @click=${() => openCharacterDialog(store)}>${t("table.addFirst")}</button>
      <button @click=${() => chooseFiles(store)}>${t("table.import.open")}</button>
    </div>`;
  }

  /** What was last done or undone, beside the buttons that reverse it. */
  #latest() {
    const { party } = this.#store;
    const [last, undone] = [party.log.at(-1), party.undone.at(-1)];
    // Repeated hardships are counted, or one more would change nothing on screen or for a screen
    // reader.
    const start = party.log.findLastIndex(({ deed }) => deed.type !== "hardship") + 1;
    const count = party.log.length - start;
    let [headline, detail] = last
      ? [entryName(last), entrySummary(last, party.log.slice(start, -1))]
      : [t("table.log.nothing"), ""];
    if (count > 1) headline = t("table.log.inARow", { what: headline, count });
    if (this.redone) headline = t("table.log.redone", { what: headline });
    else if (undone) [headline, detail] = [t("table.log.undone", { what: entryName(undone) }), ""];
    return html`<div class="last">
      <div role="status"><p><b>${headline}</b></p>${detail && html`<p class="hint">${detail}</p>`}</div>
      ${undone ? stepButton("redo", undone, this.#redo) : nothing}
      ${stepButton("undo", undoable(party)[0], this.#undo)}
    </div>`;
  }

  #actions() {
    const store = this.#store;
    const tile = (picture: IconName, label: string, open: (store: PartyStore) => void) =>
      html`<button class="tile-button" @click=${() => open(store)}>${icon(picture)}${label}</button>`;
    return html`<div class="party-actions">
      <div class="split">
        <button class="primary" @click=${() => this.#attempt(() => repeatHardship(store))}>
          <b>${t("table.deed.hardship")}</b> <small>${hardshipSummary(store.party)}</small>
        </button>
        ${tile("edit", t("table.hardship.open"), openHardship)}
      </div>
      ${tile("exert", t("table.travel.open"), openTravel)}
      ${tile("damage", t("table.hit.several"), openHit)}
      ${tile("surge", t("table.deed.halt"), openHalt)}
      ${tile("camp", t("table.deed.camp"), openCamp)}
    </div>`;
  }
}

customElements.define("table-view", TableView);
