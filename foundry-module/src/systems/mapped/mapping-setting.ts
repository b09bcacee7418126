// The world setting that holds the mapping.

import type { Toolkit } from "../../toolkit.js";
import { BLANK, type Mapping, PRESETS } from "./mapping.js";
import type { Quirks } from "./quirks.js";

const VERSION = 1;

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "stamina-engine.mapping": { version?: number; fields?: Record<string, string> };
  }
}

export class MappingSetting {
  #mapping = BLANK;

  constructor(
    readonly kit: Toolkit,
    readonly quirks: Quirks | undefined,
  ) {}

  get mapping(): Mapping {
    return this.#mapping;
  }

  /** Whether a path is the one at which this system's preset keeps the maximum, and so is right. */
  knowsMaximum(path = this.#mapping.max): boolean {
    return path === PRESETS[game.system.id]?.max;
  }

  register(): void {
    const onChange = (_value: unknown, _options?: unknown, userId?: string) =>
      this.#change(userId ?? game.users.activeGM?.id ?? undefined);
    const hidden = { scope: "world", config: false } as const;
    const { id } = this.kit;
    game.settings.register(id, "mapping", { ...hidden, type: Object, default: {}, onChange });
    this.#mapping = this.#load();
  }

  save(fields: Mapping): Promise<unknown> {
    return game.settings.set(this.kit.id, "mapping", { version: VERSION, fields });
  }

  /**
   * Reads the saved mapping, or the system's preset if none is saved. A mapping that is damaged or
   * from a newer release is read as blank.
   */
  #load(): Mapping {
    const { id, tellOnce, t } = this.kit;
    const saved = game.settings.get(id, "mapping") ?? {};
    if (Object.keys(saved).length === 0) return PRESETS[game.system.id] ?? BLANK;
    const fields = saved.version === VERSION && typeof saved.fields === "object" && saved.fields;
    const sound = fields && !Array.isArray(fields) && Object.values(fields).every(isText);
    if (!sound) tellOnce("mapping", () => t("mapped.unreadable"));
    return sound ? { ...BLANK, ...fields } : BLANK;
  }

  /**
   * Switches to the newly saved mapping. Actors whose paths changed are read afresh, so that the
   * new numbers count as neither damage nor healing.
   */
  #change(userId: string | undefined): void {
    const { kit } = this;
    const [old, next] = [this.#mapping, this.#load()];
    const isNew = (actor: Actor) =>
      old.hp !== next.hp || (old.max !== next.max && !kit.standingOf(actor)?.stored);
    const readAnew = kit.allActors().filter(isNew);
    this.#mapping = next;
    for (const actor of readAnew) kit.forget(actor);
    kit.rulesChanged(userId);
  }
}

const isText = (value: unknown): boolean => typeof value === "string";
