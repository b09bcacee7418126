import { describeError, t } from "stamina-ui/text";
import { readParty, writeParty } from "./file.js";
import type { Party } from "./model.js";
import { sampleParty } from "./sample.js";

const KEY = "stamina.party";

/** Explains a storage error to the user. The browser's own message is written for programmers. */
const storageFault = (error: unknown): string =>
  t(`table.storage.${(error as Error).name === "QuotaExceededError" ? "full" : "forbidden"}`);

/**
 * The party on screen, kept in step with the browser's storage. It emits "change", and "save" on
 * writing.
 */
export class PartyStore extends EventTarget {
  party: Party = sampleParty();
  /** A saved party that cannot be opened. Nothing is written over it until `discardUnreadable`. */
  unreadable: { text: string; cause: string } | undefined;
  /** Why the browser would not store the party. */
  unsaved: string | undefined;
  /** Whether there are changes that a reload would lose. */
  atRisk = false;

  readonly #storage: () => Storage;
  /** What storage held when it was last read or written. */
  #seen: string | null = null;

  /** `storage` is a function because reading `localStorage` throws where storage is forbidden. */
  constructor(storage: () => Storage) {
    super();
    this.#storage = storage;
    this.refresh();
  }

  /** Loads the stored party if it has changed, as when another tab has saved it. */
  refresh(): void {
    let text: string | null;
    try {
      text = this.#storage().getItem(KEY);
    } catch (error) {
      this.unsaved = storageFault(error);
      return;
    }
    if (text === this.#seen) return;
    this.#seen = text;
    this.unreadable = undefined;
    if (text !== null) this.#open(text);
    this.dispatchEvent(new Event("change"));
  }

  /** Applies `change` to the newest party and saves the result. If it throws, nothing changes. */
  update(change: (party: Party) => Party): void {
    this.refresh();
    this.party = change(this.party);
    this.atRisk = true;
    if (!this.unreadable) this.#save();
    this.dispatchEvent(new Event("change"));
  }

  discardUnreadable(): void {
    this.unreadable = undefined;
    this.update((party) => party);
  }

  #open(text: string) {
    try {
      this.party = readParty(text);
      this.atRisk = false;
    } catch (error) {
      this.unreadable = { text, cause: describeError(error) };
    }
  }

  #save() {
    const text = writeParty(this.party);
    try {
      this.#storage().setItem(KEY, text);
      this.#seen = text;
      this.unsaved = undefined;
      this.atRisk = false;
      this.dispatchEvent(new Event("save"));
    } catch (error) {
      this.unsaved = storageFault(error);
    }
  }
}
