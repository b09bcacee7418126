// The mapping in force, which is a setting of the world.

import type { Toolkit } from "../../toolkit.js";
import { BLANK, type Mapping, PRESETS } from "./mapping.js";
import type { Quirks } from "./quirks.js";

const VERSION = 1;

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "stamina-engine.mapping": { version?: number; fields?: Record<string, string> };
  }
}

export class Setting {
  #mapping = BLANK;

  constructor(
    readonly kit: Toolkit,
    readonly quirks: Quirks | undefined,
  ) {}

  get mapping(): Mapping {
    return this.#mapping;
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

  /** One that is damaged or from a newer release maps nothing. */
  #load(): Mapping {
    const { id, tellOnce, t } = this.kit;
    const saved = game.settings.get(id, "mapping") ?? {};
    if (Object.keys(saved).length === 0) return PRESETS[game.system.id] ?? BLANK;
    const fields = saved.version === VERSION && typeof saved.fields === "object" && saved.fields;
    const sound = fields && !Array.isArray(fields) && Object.values(fields).every(isText);
    if (!sound) tellOnce("mapping", () => t("mapped.unreadable"));
    return sound ? { ...BLANK, ...fields } : BLANK;
  }

  /** A corrected path is nothing that happened to an actor, so it must neither hurt nor heal. */
  #change(userId: string | undefined): void {
    const { kit } = this;
    const [old, next] = [this.#mapping, this.#load()];
    const moved = old.hp !== next.hp || old.max !== next.max;
    const before = moved
      ? kit.allActors().map((actor) => ({ actor, was: kit.standingOf(actor) }))
      : [];
    this.#mapping = next;
    for (const { actor } of before.filter(({ was }) => old.hp !== next.hp || !was?.stored))
      kit.forget(actor);
    kit.rulesChanged(userId);
    if (old.hp !== next.hp || userId !== game.user.id) return;

    for (const { actor, was } of before) {
      if (!was?.stored || !kit.has(was.status).soaks) continue;
      // In a large world the change may not have reached this actor yet.
      actor.reset();
      const now = kit.standingOf(actor);
      if (!now || now.status.stamina === was.status.stamina) continue;
      const action = { type: "set", stamina: was.status.stamina } as const;
      kit.perform(actor, { steps: [{ action }], silent: true });
    }
  }
}

const isText = (value: unknown): boolean => typeof value === "string";
