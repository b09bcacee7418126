// The dialog with one character's full panel.

import { html, nothing } from "lit";
import { type Action, diceFor, forecast, status } from "stamina-engine/slim";
import type { PanelRequest } from "stamina-ui";
import { icon } from "stamina-ui/kit";
import { InputError, t } from "stamina-ui/text";
import { speedLosses } from "../party/actions.js";
import { redo, undo, undoable } from "../party/history.js";
import type { Member, PartyLogEntry } from "../party/model.js";
import { act } from "../party/play.js";
import type { PartyStore } from "../party/store.js";
import { tell } from "../party/words.js";
import { openCharacterDialog } from "./character-dialog.js";
import { openLiveDialog } from "./live-dialog.js";
import { causesAndChanges, undoneLine } from "./log.js";
import { ownDiceSwitch, perform } from "./own-dice.js";

function panel(store: PartyStore, member: Member) {
  const { id, name, character } = member;
  // A panel undoes only what concerns its own character alone.
  const own = ({ before, houseRules }: PartyLogEntry) =>
    before.length === 1 && before[0]?.member?.id === id && !houseRules;
  const last = undoable(store.party).find(own);
  const undone = store.party.undone.slice(-1).find(own);
  const take = async (action: Action) => {
    const taken = await perform(store, (party, roller) => act(party, id, action, roller));
    if (!taken) throw new InputError(t("table.dice.cancelled"));
  };
  const takeBack = async () => last && store.update((party) => undo(party, last));
  const told = last && tell(last);
  const lines = told ? [...told.lines, ...told.parts.flatMap((part) => part.lines)] : [];
  const latest = undone
    ? undoneLine(undone, () => store.update((party) => redo(party, undone)))
    : told && html`<b>${told.title}</b>${causesAndChanges(lines)}`;
  const now = status(character);
  // Most games have their own rules for dying, so a button lets the user record a death.
  const kill = () => store.update((party) => act(party, id, { type: "set", dead: true }));
  const dying = html`<div class="dying">
    <button type="button" class="quiet" @click=${kill}>${icon("dead")}${t("table.character.kill")}</button>
  </div>`;
  return html`<stamina-panel
      autofocus
      .name=${name}
      .status=${now}
      .forecast=${(actions: Action[]) => forecast(character, actions)}
      .diceFor=${(action: Action) => diceFor(character, action)}
      .speedLost=${speedLosses(member)}
      .saveBonus=${member.saveBonus}
      .houseRules=${character.sheet.houseRules}
      .undoLabel=${told?.title}
      .allowSet=${true}
      @stamina-action=${(event: PanelRequest<Action>) => event.respondWith(take(event.detail))}
      @stamina-undo=${(event: PanelRequest<null>) => event.respondWith(takeBack())}
    ><div slot="result" class="latest" role="status">${latest ?? nothing}</div></stamina-panel>
    ${now.down && now.condition !== "dead" ? dying : nothing}
    <div class="member-foot">
      ${ownDiceSwitch(store)}
      <button type="button" class="quiet" @click=${() => location.replace(`#sheet?${id}`)}>${icon("print")}${t("table.sheet.open")}</button>
      <button type="button" class="quiet" @click=${() => openCharacterDialog(store, { member })}>${icon("edit")}${t("table.character.edit")}</button>
    </div>`;
}

export function openMember(store: PartyStore, id: number): void {
  const find = () => store.party.members.find((member) => member.id === id);
  const dialog = openLiveDialog(store, {
    title: find()?.name ?? "",
    bare: true,
    body() {
      const member = find();
      if (member) return panel(store, member);
      queueMicrotask(() => dialog.close());
      return html``;
    },
  });
}
