// Undo for buttons. Where later actions depend on what is undone, it offers to undo them too.

import { html } from "lit";
import { nameOf } from "../foundry/actors.js";
import { orWarn } from "../foundry/refusal.js";
import { counted, t } from "../foundry/text.js";
import { undoMarch } from "../party/march.js";
import { type Dependent, HasDependents, undo } from "../write/undo.js";
import { button } from "./controls.js";
import { openWindow, type WindowControl } from "./window.js";

/** An undo that also takes back the later actions that the user has agreed to. */
type Undo = (along: Dependent[]) => Promise<unknown>;

/** Undoes an entry, or the latest, and shows any refusal. Undos of one `group` share a card. */
export const undoOrAsk = (actor: Actor, id?: string, group?: string): Promise<unknown> =>
  orWarn(
    actor,
    orAsk(`${actor.uuid} ${id}`, (along) => undo(actor, id, { group, along })),
  );

export const undoMarchOrAsk = (id: string): Promise<void> =>
  orAsk(id, (along) => undoMarch(id, along));

/** Tries an undo. Resolves to the later actions that prevent it, or to none once it is done. */
async function blockersOf(work: Undo, along: Dependent[]): Promise<Dependent[]> {
  try {
    await work(along);
    return [];
  } catch (error) {
    if (error instanceof HasDependents) return error.dependents;
    throw error;
  }
}

const row = ({ actor, text: { title, lines } }: Dependent) =>
  html`<li><p><span><strong>${nameOf(actor)}</strong> ${title}</span> <span>${lines[0]}</span></p></li>`;

async function orAsk(key: string, work: Undo): Promise<void> {
  let dependents = await blockersOf(work, []);
  if (dependents.length === 0) return;
  const view = ({ redraw, close }: WindowControl) => {
    // If more has come to depend on it while the window was open, the user is asked again.
    const confirm = async () => {
      const more = await blockersOf(work, dependents);
      if (more.length === 0) return close();
      dependents = more;
      redraw();
    };
    return html`<p>${counted("dependents.intro", dependents.length)}</p>
      <ol class="stamina-history">${dependents.map(row)}</ol>
      <div class="stamina-line stamina-main">
        ${button(t("rules.cancel"), close)}
        ${button(counted("dependents.confirm", dependents.length), confirm)}
      </div>`;
  };
  await openWindow({ key: `undo ${key}`, title: t("dependents.title"), width: 400, view });
}
