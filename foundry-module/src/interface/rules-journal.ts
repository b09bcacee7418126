import { html } from "lit";
import { valueAt } from "../foundry/changes.js";
import { FLAGS_PATH, ID } from "../foundry/id.js";
import { Refusal } from "../foundry/refusal.js";
import { t } from "../foundry/text.js";
import { button } from "./controls.js";

/** Opens the rules journal at the page with this anchor, or else at its start. */
async function openJournal(anchor: string): Promise<void> {
  const documents = await game.packs.get(`${ID}.rules`)?.getDocuments();
  const [journal] = (documents ?? []) as JournalEntry[];
  // A game master can hide a compendium from players.
  if (!journal?.testUserPermission(game.user, "OBSERVER")) {
    throw new Refusal("not-allowed", t("panel.noRules"));
  }
  const page = journal.pages.find((one) => valueAt(one, `${FLAGS_PATH}.anchor`) === anchor);
  // Both ApplicationV1 and V2 sheets accept `render(force, options)`.
  const sheet = journal.sheet as { render(force: boolean, options: object): unknown } | null;
  await sheet?.render(true, { pageId: page?.id });
}

export const rulesLink = (ruleset: string) =>
  html`<div class="stamina-rules-link">
    ${button(html`<i class="fa-solid fa-book-open" inert></i> ${t("panel.rules")}`, () => openJournal(ruleset))}
  </div>`;
