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
/** The fields that some ruleset needs. They may be left blank, and typed for each actor. */
const NEEDED_IN_PLAY: Field[] = ["constitution", "strength", "wisdom", "hitDie"];

export const showValue = (field: Field, value: number): string =>
  field === "hitDie" ? `d${value}` : String(value);

class MappingForm {
  /** The mapping as it was typed. Entries are tidied only when they are tried or saved. */
  #draft: Mapping;
  /** The game master's own paths, kept while a preset replaces them in the form. */
  #own: Mapping | undefined;
  /** Whether "My own paths" was chosen. It stays selected even if the paths match a preset. */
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
    // A preset's path need not fit every actor. It is no fault where the quirks supply the value.
    const isPreset = entry === PRESETS[game.system.id]?.[field];
    return found.fault && isPreset && this.#workedOut(actor, field) ? undefined : found;
  }

  /** The value that the system's quirks supply for a field where no path gives one. */
  #workedOut(actor: Actor, field: Field): number | undefined {
    return this.tools.setting.quirks?.numbers[field]?.(actor);
  }

  /**
   * The fields whose faults prevent saving. A bad hit point path or a bad fixed number is wrong for
   * every actor. Any other path may fit other actors, so it blocks only if it is Constitution and
   * no actor has it.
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

  /**
   * A warning if some actor has more hit points than the mapped maximum. The path is then probably
   * wrong, though a system may allow the excess.
   */
  #doubtAboutMaximum(tried: Actor): string | undefined {
    const { kit, setting } = this.tools;
    if (setting.knowsMaximum(tidyEntry(this.#draft.max))) return undefined;
    const sameHp = tidyEntry(this.#draft.hp) === setting.mapping.hp;
    for (const actor of [tried, ...game.actors.contents]) {
      const [found, max] = [this.#find(actor, "hp")?.value, this.#find(actor, "max")?.value];
      // Stored hit points include what the rules add, which would exceed even the right maximum.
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
      // With no actor there was nothing to map, so `welcomed` stays unset and the next load asks
      // again.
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

    const body = html`<p>${t("mapped.intro")}</p>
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
      <p class="stamina-hint">${t(this.tools.setting.quirks ? "mapped.seesHealing" : "mapped.onlyRises")}</p>`;
    const footer = html`${this.#refused && names ? html`<p class="stamina-error" role="alert">${t("mapped.notSaved", { names })}</p>` : nothing}
      <div class="stamina-line stamina-main">
        ${cancel} ${button(t("mapped.save"), save)}
      </div>`;
    return { body, footer };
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
    const ifBlank = t(NEEDED_IN_PLAY.includes(field) ? `mapped.ifBlank.${field}` : "mapped.unused");
    const otherwise =
      standIn === undefined ? ifBlank : t("mapped.workedOut", { value: showValue(field, standIn) });
    const found = value === undefined ? otherwise : `✓ ${showValue(field, value)}`;
    const stopsPlay = field === "constitution" && (value ?? standIn) === undefined;
    const doubt = stopsPlay ? ifBlank : field === "max" && !why && this.#doubtAboutMaximum(actor);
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

/**
 * Opens the mapping window. On the first run, `next` continues the setup once a mapping is saved.
 */
export function openMapping(tools: Tools, next?: () => unknown): Promise<void> {
  const form = new MappingForm(tools, next);
  const view = (control: WindowControl) => form.view(control);
  const title = tools.kit.t("mapped.title");
  return tools.controls.openWindow({ key: "mapping", title, width: 720, view });
}
