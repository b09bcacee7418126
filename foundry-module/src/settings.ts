import { catalog, type HouseRules, type Ruleset } from "stamina-engine/slim";
import { ID } from "./foundry/id.js";
import { attempt, t } from "./foundry/text.js";
import { system } from "./systems/active.js";

/** Whether a monster plays by the rules, and if so whether it has stamina under `buffer`. */
export const MONSTER_USES = ["off", "stamina", "noStamina"] as const;
export type MonsterUse = (typeof MONSTER_USES)[number];

/** What a world has chosen. */
export interface Rules {
  ruleset: Ruleset | "off";
  monsters: MonsterUse;
  houseRules: HouseRules;
}

export const rulesetChoices = (): Rules["ruleset"][] => [
  "off",
  ...catalog().rulesets.map(({ name }) => name),
];

export function worldRules(): Rules {
  if (!system) return { ruleset: "off", monsters: "off", houseRules: {} };
  return {
    ruleset: game.settings.get(ID, "ruleset"),
    monsters: game.settings.get(ID, "monsters"),
    houseRules: game.settings.get(ID, "houseRules"),
  };
}

/** Saves what differs. The ruleset goes last, so that play never starts on half of a choice. */
export async function saveRules(rules: Rules): Promise<void> {
  const saved = worldRules();
  for (const key of ["houseRules", "monsters", "ruleset"] as const) {
    const differs = JSON.stringify(rules[key]) !== JSON.stringify(saved[key]);
    if (differs) await game.settings.set(ID, key, rules[key]);
  }
}

/** Tells a game master something once. Their browser remembers it, so the world is not written to. */
export function sayOnce(key: string): void {
  game.settings.register(ID, "toldOf", {
    scope: "client",
    config: false,
    type: String,
    default: "",
  });
  Hooks.once("ready", () => {
    const { id } = game.system;
    if (!game.user.isGM || game.settings.get(ID, "toldOf") === id) return;
    ui.notifications?.info(t(key), { permanent: true });
    attempt(() => game.settings.set(ID, "toldOf", id));
  });
}

export function registerSettings(onChange: () => void): void {
  const shown = (key: string) =>
    ({
      name: `STAMINA.Module.settings.${key}.name`,
      hint: `STAMINA.Module.settings.${key}.hint`,
      scope: "world",
      config: true,
    }) as const;
  const hidden = { scope: "world", config: false } as const;
  const choices = <Name extends string>(key: string, names: readonly Name[]) =>
    Object.fromEntries(
      names.map((name) => [name, `STAMINA.Module.settings.${key}.${name}`]),
    ) as Record<Name, string>;

  game.settings.register(ID, "ruleset", {
    ...shown("ruleset"),
    type: String,
    choices: choices("ruleset", rulesetChoices()),
    default: "off",
    onChange,
  });
  game.settings.register(ID, "monsters", {
    ...shown("monsters"),
    type: String,
    choices: choices("monsters", MONSTER_USES),
    default: "off",
    onChange,
  });
  game.settings.register(ID, "houseRules", { ...hidden, type: Object, default: {}, onChange });
  game.settings.register(ID, "advanceTime", {
    ...shown("advanceTime"),
    type: Boolean,
    default: false,
  });
  game.settings.register(ID, "welcomed", { ...hidden, type: Boolean, default: false });
}
