import type { GivenAdapter, SystemAdapter, Toolkit } from "../../toolkit.js";
import { creatureReaders } from "./creature.js";
import { dcc } from "./dcc.js";
import { MappingSetting } from "./mapping-setting.js";
import { ose } from "./ose.js";
import type { Quirks, Resize } from "./quirks.js";
import { routes } from "./routes.js";
import { shadowdark } from "./shadowdark.js";

/** The systems that need code as well as a preset, by system id. */
const QUIRKS: Record<string, (kit: Toolkit) => Quirks> = { ose, shadowdark, dcc };

/**
 * The adapter for any system without one of its own. It reads actors through the world's mapping.
 */
export function mapped(kit: Toolkit): GivenAdapter {
  const quirks = QUIRKS[game.system.id]?.(kit);
  const setting = new MappingSetting(kit, quirks);
  const reads = creatureReaders(setting);
  const tools = async () => ({ kit, setting, controls: await kit.controls() });
  /** The adapter's part of the panel. `installInterface` sets it, because Lit needs a DOM. */
  let section: SystemAdapter["section"];

  // A written maximum that equals the raised one is normally dropped. One that is rolled or typed
  // may equal it by chance, so `resize` marks the updates in which it must be stored.
  const resizing = new WeakSet<Actor>();
  const resize: Resize = (actor, work) => {
    resizing.add(actor);
    return work().finally(() => resizing.delete(actor));
  };

  return {
    get paths() {
      const { hp, max, temp } = setting.mapping;
      return { hp, max: max || undefined, temp: temp || undefined };
    },
    // The systems with quirks are all old-school games. Their characters have so few hit points
    // that the stamina of `buffer` would dwarf them.
    ...(quirks && { recommended: { ruleset: "pool", preset: "oldSchool" } }),
    ...quirks?.adapter,
    ...reads,
    classify: (actor) => (resizing.has(actor) ? "resize" : undefined),
    onExcess({ name }) {
      const values = { name, path: setting.mapping.max };
      if (!setting.knowsMaximum()) kit.tellOnce("excess", () => kit.t("mapped.excess", values));
    },
    section: (actor) => section?.(actor),
    routes: quirks ? { ...routes(kit), prepare: (data) => quirks.prepare?.(data) } : {},
    install() {
      setting.register();
      kit.editHitPointBar({ clamps: true });
      quirks?.install(resize);
    },
    async installInterface() {
      const { openMapping } = await import("./mapping-form.js");
      const given = await tools();
      given.controls.registerMenu("mapping", "fa-solid fa-route", () => openMapping(given));
      section = (await import("./panel-section.js")).typedSection(setting, resize);
    },
    async setUp(next) {
      // A system with quirks skips the mapping form, unless its preset fits none of the world's
      // actors.
      const { contents: actors } = game.actors;
      const fits = actors.length === 0 || actors.some((actor) => reads.read(actor));
      return quirks && fits
        ? next()
        : (await import("./mapping-form.js")).openMapping(await tools(), next);
    },
  };
}
