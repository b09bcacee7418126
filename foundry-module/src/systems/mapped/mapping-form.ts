// The window in which a game master maps a system's data, and sees it tried on a real actor.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { Controls, Toolkit } from "../../toolkit.js";
import { fault, isPath, type LookupResult, lookUp, storedPaths, tidyEntry } from "./lookup.js";
import { FIELDS, type Field, isHpField, type Mapping, PRESETS } from "./mapping.js";
import type { MappingSetting } from "./mapping-setting.js";

export interface Tools {
  kit: Toolkit;
  controls: Controls;
  setting: MappingSetting;
}

type WindowControl = Parameters<Parameters<Controls["openWindow"]>[0]["view"]>[0];

const REQUIRED: Field[] = ["hp", "max"];

export const showValue = (field: Field, value: number): string =>
  field === "hitDie" ? `d${value}` : String(value);

class MappingForm {
  /** As typed. It is tidied when it is tried and when it is saved. */
  #draft: Mapping;
  /** The paths that a preset has taken the place of. */
  #own: Mapping | undefined;
  /** "My own paths" was chosen, and stands even while they are those of a preset. */
  #choseOwn = false;
  #actorId = (game.actors.find((actor) => actor.hasPlayerOwner) ?? game.actors.contents[0])?.id;
  #refused = false;

  constructor(
    readonly tools: Tools,
    readonly next?: () => unknown,
  ) {
    this.#draft = { ...tools.setting.mapping };
  }

  #find(actor: Actor, field: Field): LookupResult | undefined {
    const { kit } = this.tools;
    const entry = tidyEntry(this.#draft[field]);
    if (!entry) return REQUIRED.includes(field) ? fault(kit, "needed") : undefined;
    const earlier = isHpField(field) ? FIELDS.slice(0, FIELDS.indexOf(field)) : [];
    if (earlier.some((other) => tidyEntry(this.#draft[other]) === entry))
      return fault(kit, "twice");
    const found = kit.withSystemNumbers(actor, () => lookUp(kit, actor, field, entry));
    // A preset's own path need not suit every actor, and is no mistake of the game master's.
    const isPreset = entry === PRESETS[game.system.id]?.[field];
    return found.fault && isPreset && this.#workedOut(actor, field) ? undefined : found;
  }

  /** What the system's preset works out where no path gives a number. */
  #workedOut(actor: Actor, field: Field): number | undefined {
    return this.tools.setting.quirks?.numbers[field]?.(actor);
  }

  /**
   * A wrong hit point path or a wrong number is wrong for everybody. Other paths may suit other
   * actors, but a Constitution that none of them has would leave nobody playing.
   */
  #blocking(actor: Actor): Field[] {
    const forAll = (field: Field) => isHpField(field) || !isPath(tidyEntry(this.#draft[field]));
    const fails = (field: Field) => (tried: Actor) => this.#find(tried, field)?.fault;
    return FIELDS.filter((field) =>
      forAll(field)
        ? fails(field)(actor)
        : field === "constitution" && game.actors.contents.every(fails(field)),
    );
  }

  /** A maximum below somebody's hit points is most likely another number, though a system may allow it. */
  #doubtAboutMaximum(tried: Actor): string | undefined {
    const { kit, setting } = this.tools;
    if (setting.knowsMaximum(tidyEntry(this.#draft.max))) return undefined;
    const sameHp = tidyEntry(this.#draft.hp) === setting.mapping.hp;
    for (const actor of [tried, ...game.actors.contents]) {
      const [found, max] = [this.#find(actor, "hp")?.value, this.#find(actor, "max")?.value];
      // What the rules add is stored in the hit points, and is above the right maximum too.
      const state = sameHp ? kit.standingOf(actor) : null;
      const hp = (found ?? 0) - (state?.stored ? kit.additionOf(state) : 0);
      if (max && hp > max) return kit.t("mapped.belowHp", { name: actor.name, hp, max });
    }
    return undefined;
  }

  view({ redraw, close }: WindowControl) {
    const { t, id } = this.tools.kit;
    const { button } = this.tools.controls;
    const actor = game.actors.get(this.#actorId ?? "") ?? game.actors.contents[0];
    const cancel = button(t(this.next ? "rules.notNow" : "rules.cancel"), async () => {
      // With no actor there was nothing to decide yet, so the next load asks again.
      if (this.next && actor) await game.settings.set(id, "welcomed", true);
      close();
    });
    if (!actor) return html`<p>${t("mapped.noActor")}</p> ${cancel}`;
    const edit = (change: Partial<Mapping>) => {
      this.#draft = { ...this.#draft, ...change };
      redraw();
    };
    const blocking = this.#blocking(actor);
    const save = async () => {
      this.#refused = blocking.length > 0;
      if (this.#refused) return redraw();
      const tidied = FIELDS.map((field) => [field, tidyEntry(this.#draft[field])]);
      await this.tools.setting.save({ ...this.#draft, ...Object.fromEntries(tidied) });
      close();
      await this.next?.();
    };
    const names = blocking.map((field) => t(`mapped.field.${field}`)).join(", ");

    return html`<p>${t("mapped.intro")}</p>
      ${this.#choices(actor, edit)}
      <table class="stamina-mapping">
        <thead>
          <tr>
            ${["what", "where", "found"].map((key) => html`<th scope="col">${t(`mapped.${key}`)}</th>`)}
          </tr>
        </thead>
        <tbody>${FIELDS.map((field) => this.#row(actor, field, edit))}</tbody>
      </table>
      <datalist id="stamina-paths">
        ${storedPaths(actor._source.system).map((path) => html`<option value=${path}></option>`)}
      </datalist>
      <p class="stamina-hint">${t("mapped.hint")}</p>
      <p class="stamina-hint">${t(this.tools.setting.quirks ? "mapped.seesHealing" : "mapped.onlyRises")}</p>
      ${this.#refused && names ? html`<p class="stamina-error" role="alert">${t("mapped.notSaved", { names })}</p>` : nothing}
      <div class="stamina-line stamina-main">
        ${cancel} ${button(t("mapped.save"), save)}
      </div>`;
  }

  #choices(actor: Actor, edit: (change: Partial<Mapping>) => void) {
    const { t } = this.tools.kit;
    const { select } = this.tools.controls;
    const field = (
      key: string,
      options: [string, string][],
      chosen: string,
      choose: (value: string) => void,
    ) =>
      html`<label>${t(`mapped.${key}`)} ${select(t(`mapped.${key}`), options, chosen, choose)}</label>`;
    const same = (id: string) => FIELDS.every((f) => PRESETS[id]?.[f] === this.#draft[f]);
    const presets = ["", ...Object.keys(PRESETS)];
    const choosePreset = (id: string) => {
      const typed = !presets.some(same) && FIELDS.some((f) => this.#draft[f]);
      if (typed) this.#own = this.#draft;
      this.#choseOwn = !id;
      edit(PRESETS[id] ?? this.#own ?? {});
    };
    const types = new Set([
      ...game.actors.contents.map(({ type }) => type),
      this.#draft.characters,
    ]);
    types.delete("");
    return html`<div class="stamina-choices">
      ${field(
        "preset",
        presets.map((id) => [id, t(`mapped.presets.${id || "own"}`)]),
        (!this.#choseOwn && presets.find(same)) || "",
        choosePreset,
      )}
      ${field(
        "characters",
        [
          ["", t("mapped.owned")],
          ...[...types].map((type): [string, string] => [type, t("mapped.ofType", { type })]),
        ],
        this.#draft.characters,
        (characters) => edit({ characters }),
      )}
      ${field(
        "actor",
        game.actors.contents.map(({ id, name }) => [id, name]),
        actor.id ?? "",
        (id) => {
          this.#actorId = id;
          edit({});
        },
      )}
    </div>`;
  }

  #row(actor: Actor, field: Field, edit: (change: Partial<Mapping>) => void) {
    const { t } = this.tools.kit;
    const { value, fault: why } = this.#find(actor, field) ?? {};
    const id = `stamina-map-${field}`;
    const onInput = (event: Event) => edit({ [field]: (event.target as HTMLInputElement).value });
    const standIn = value === undefined ? this.#workedOut(actor, field) : undefined;
    const otherwise =
      standIn === undefined
        ? t("mapped.unused")
        : t("mapped.workedOut", { value: showValue(field, standIn) });
    const found = value === undefined ? otherwise : `✓ ${showValue(field, value)}`;
    const doubt = field === "max" && !why && this.#doubtAboutMaximum(actor);
    const objection = why ? `✗ ${why()}` : doubt && `⚠ ${doubt}`;
    return html`<tr>
      <th scope="row"><label for=${id}>${t(`mapped.field.${field}`)}</label></th>
      <td>
        <input id=${id} type="text" list="stamina-paths" maxlength="200" spellcheck="false"
          autocomplete="off" aria-describedby="${id}-found" aria-invalid=${Boolean(why)}
          .value=${live(this.#draft[field])} @input=${onInput} />
      </td>
      <td id="${id}-found" class=${objection ? "stamina-error" : ""}>${objection || found}</td>
    </tr>`;
  }
}

/** `next` runs once a mapping is saved. */
export function openMapping(tools: Tools, next?: () => unknown): Promise<void> {
  const form = new MappingForm(tools, next);
  const view = (control: WindowControl) => form.view(control);
  const title = tools.kit.t("mapped.title");
  return tools.controls.openWindow({ key: "mapping", title, width: 720, view });
}
