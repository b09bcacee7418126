// Adding, importing or editing a character. The form asks only for what the ruleset reads.

import { html, nothing } from "lit";
import { type Ruleset, StaminaError } from "stamina-engine/slim";
import { errorLine } from "stamina-ui/kit";
import { describeFieldError, InputError, parseWhole, t } from "stamina-ui/text";
import type { Actor, ActorField } from "../party/actor.js";
import {
  type Health,
  type Member,
  type Party,
  type Profile,
  SAVE_BONUS,
  SPEED_LOST,
} from "../party/model.js";
import { nameKey, readName } from "../party/names.js";
import { edit, join, leave } from "../party/party.js";
import { rationsText, readRations } from "../party/rations.js";
import type { PartyStore } from "../party/store.js";
import { fieldLabel } from "../party/words.js";
import {
  OVERRIDE_FIELDS,
  readSheetField,
  SCORES,
  SHEET_FIELDS,
  type SheetField,
  sheetText,
} from "../sheet-fields.js";
import { Boxes, options } from "./boxes.js";
import { openDialog } from "./dialog.js";
import { reads } from "./needs.js";
import { rulesetOptions } from "./rules-dialogs.js";

/** The boxes of the form under a ruleset, by where they go. */
function layout(ruleset: Ruleset) {
  const read = (field: SheetField | "saveBonus") => reads(ruleset, field);
  return {
    needed: SCORES.filter(read),
    optional: ["speedLost", ...(["saveBonus", "casterLevel"] as const).filter(read), "rations"],
    overrides: OVERRIDE_FIELDS.filter(read),
    forLab: ([...SCORES, "casterLevel", "saveBonus"] as const).filter((field) => !read(field)),
  };
}

function textsOf({ member, actor }: Subject): Record<string, string> {
  const known = Object.entries(actor?.fields ?? {}).filter(
    ([, value]) => typeof value === "number",
  );
  const sheet: Partial<Record<ActorField | SheetField, number | null>> = member
    ? { ...member, ...member.character.sheet }
    : Object.fromEntries(known);
  const { speedLost, saveBonus, hpNow } = sheet;
  return {
    name: (member ?? actor)?.name ?? "",
    speedLost: `${speedLost || ""}`,
    saveBonus: `${saveBonus || ""}`,
    rations: rationsText(member),
    hpNow: `${hpNow ?? ""}`,
    ...Object.fromEntries(SHEET_FIELDS.map((name) => [name, sheetText(sheet, name)])),
  };
}

/** The hint below a box, unless an import left its number in doubt and shows that instead. */
function hintFor(id: string, { houseRules }: Party, actor?: Actor): string | undefined {
  if (id === "casterLevel" && houseRules.paidLevelsPercent && houseRules.highestPaidSpell !== 0)
    return t("table.character.casterHint");
  if (id === "saveBonus") return t("table.character.saveHint");
  if (id === "speedLost" && actor) return t("table.actor.load");
  if (id !== "hitPoints" || !actor?.passingHp) return undefined;
  return t("table.actor.passing", {
    change: `${actor.passingHp > 0 ? "+" : ""}${actor.passingHp}`,
  });
}

function placeholderFor(id: string): string | undefined {
  if (id === "hitDie") return t("table.character.die");
  return id === "rations" ? t("table.rations.uncounted") : undefined;
}

/** Whom the form is about: a member, an actor from a file, or with neither a newcomer. */
interface Subject {
  member?: Member;
  actor?: Actor;
}

/** Opens the character form. Resolves when it closes: false if it was cancelled. */
export function openCharacterDialog(store: PartyStore, subject: Subject = {}): Promise<boolean> {
  const { member, actor } = subject;
  const { members, ruleset: first } = store.party;
  const opened = (member ?? members.at(-1))?.character.sheet.ruleset ?? first;
  const boxes = new Boxes(textsOf(subject));
  const doubts = new Map(
    Object.entries(actor?.fields ?? {}).flatMap(([id, reading]) =>
      typeof reading === "number" ? [] : [[id, reading.doubt]],
    ),
  );
  /** Boxes that the ruleset would hide, but for which a file gave an impossible number. */
  const misread = new Set<string>();
  let ruleset = opened;
  let added = "";
  let dead = actor?.dead;
  /**
   * Whether to ask "Alive or dead?": only for an imported actor that is dead or at 0 hit points.
   */
  const mayBeDead = () =>
    !!actor && (!!actor.dead || new Boxes(boxes.texts).read("hpNow", parseWhole) === 0);

  const shown = () => {
    const { needed, optional, overrides, forLab } = layout(ruleset);
    const main = [...new Set([...needed, ...optional, ...(actor ? ["hpNow"] : []), ...misread])];
    return { needed, main, overrides, forLab };
  };

  function freeName(text: string): string {
    const name = readName(text);
    const others = store.party.members.filter(({ id }) => id !== member?.id);
    if (others.some((other) => nameKey(other.name) === nameKey(name))) {
      throw new InputError(t("table.error.sameName", { name }));
    }
    return name;
  }

  /** What the boxes describe, if all of them can be read. */
  function read(): { profile: Profile; health: Health | undefined } | undefined {
    const { main, overrides, forLab } = shown();
    const visible: string[] = [...main, ...overrides, ...forLab];
    const start = textsOf(subject);
    // Reads one box. A box that the chosen ruleset hides gives its initial value, whatever was
    // typed in it. A number that the imported file left in doubt must not be blank.
    const value = <T>(id: string, parse: (text: string) => T) =>
      boxes.read(id, (text) => {
        if (!text.trim() && doubts.has(id) && main.includes(id))
          throw new InputError(t("input.blank"));
        return parse(visible.includes(id) ? text : (start[id] ?? ""));
      });
    const orZero = (id: string, limits: typeof SPEED_LOST) =>
      value(id, (text) => parseWhole(text.trim() || "0", limits)) ?? 0;
    const numbers = SHEET_FIELDS.map((field) => [
      field,
      value(field, (text) => readSheetField(field, text)),
    ]);
    const rations = value("rations", readRations);
    const profile: Profile = {
      name: boxes.read("name", freeName) ?? "",
      speedLost: orZero("speedLost", SPEED_LOST),
      saveBonus: orZero("saveBonus", SAVE_BONUS),
      ...(rations !== undefined && { rations }),
      // An imported sheet may have fields that this form does not show.
      sheet: { ...member?.character.sheet, ruleset, ...Object.fromEntries(numbers) },
    };
    const max = profile.sheet.hitPoints;
    const now = value("hpNow", (text) => (text.trim() ? parseWhole(text, { min: 0, max }) : max));
    boxes.problems.delete("dead");
    for (const id of boxes.problems.keys())
      if (id !== "name" && !visible.includes(id)) misread.add(id);
    if (mayBeDead() && dead === undefined) boxes.problems.set("dead", t("table.actor.undecided"));
    const health = actor && { hp: now ?? max, tempHp: actor.tempHp, dead: mayBeDead() && !!dead };
    return boxes.problems.size === 0 ? { profile, health } : undefined;
  }

  function save(): boolean {
    const { profile, health } = read() ?? {};
    if (!profile) return false;
    try {
      store.update((party) =>
        member ? edit(party, member, profile) : join(party, profile, health),
      );
      return true;
    } catch (error) {
      // The engine knows which blank fields this ruleset cannot do without.
      const field = shown().main.find((id) => error instanceof StaminaError && error.field === id);
      if (!field) throw error;
      boxes.problems.set(field, describeFieldError(error, fieldLabel(field)));
      return false;
    }
  }

  function addAnother(): false {
    if (!save()) return false;
    added = t("table.character.added", { name: boxes.texts.name?.trim() ?? "" });
    Object.assign(boxes.texts, textsOf({}));
    document.getElementById("name")?.focus();
    return false;
  }

  function fate(redraw: () => void) {
    const choices = options(t("table.actor.fate"), {
      name: "dead",
      values: [false, true],
      label: (each) => t(each ? "condition.dead" : "table.actor.alive"),
      chosen: dead,
      onChoose(chosen) {
        dead = chosen;
        boxes.problems.delete("dead");
        redraw();
      },
    });
    return html`<div>${choices}${errorLine(boxes.problems.get("dead"))}</div>`;
  }

  function body(redraw: () => void) {
    const { needed, main, overrides, forLab } = shown();
    const box = (id: string) => {
      const blankIsZero = main.includes(id) && !needed.some((one) => one === id) && id !== "hpNow";
      const hint = doubts.get(id) ?? hintFor(id, store.party, actor);
      const placeholder = placeholderFor(id) ?? (blankIsZero && !doubts.has(id) ? "0" : undefined);
      return boxes.box(id, fieldLabel(id), redraw, {
        hint,
        placeholder,
        digits: id !== "saveBonus",
      });
    };
    const group = (legend: string, ids: string[]) =>
      ids.length === 0
        ? nothing
        : html`<fieldset><legend class="hint">${legend}</legend><div class="boxes">${ids.map(box)}</div></fieldset>`;
    const choose = (chosen: Ruleset) => {
      ruleset = chosen;
      redraw();
    };
    const share = member && ruleset !== opened ? html`<b>${t("table.character.share")}</b>` : "";
    const faulty = [...overrides, ...forLab].some((id) => boxes.problems.has(id));
    const fold = document.querySelector<HTMLDetailsElement>("dialog details");
    if (fold && faulty) fold.open = true;
    return html`
      ${added && html`<p class="added" role="status">${added}</p>`}
      ${boxes.box("name", fieldLabel("name"), redraw)}
      <div class="boxes">${main.map(box)}</div>
      ${mayBeDead() ? fate(redraw) : nothing}
      <details>
        <summary>${t("table.character.more", { ruleset: t(`ruleset.${ruleset}`) })}</summary>
        ${rulesetOptions(ruleset, choose, share)}
        ${group(t("table.character.overrides"), overrides)}
        ${group(t("table.character.forLab"), forLab)}
      </details>`;
  }

  const remove = member && {
    label: t("table.character.remove"),
    onClick: () => store.update((party) => leave(party, member.id)),
  };
  const another = actor ? undefined : { label: t("table.character.another"), onClick: addAnother };
  const title = member ? "editing" : actor ? "importing" : "add";
  return openDialog({
    title: t(`table.character.${title}`, { name: (member ?? actor)?.name.slice(0, 80) ?? "" }),
    body,
    submit: t(member ? "table.character.save" : "table.add"),
    onSubmit: save,
    extra: remove ?? another,
  }).done;
}
