import { catalog, type HouseRules, type Ruleset } from "stamina-engine/slim";
import { attempt } from "../foundry/attempt.js";
import { ID } from "../foundry/id.js";
import { t } from "../foundry/text.js";
import type { MonsterUse } from "../log/flags.js";
import { hasSystem, system } from "./adapter.js";

/** The rules that a world has chosen in its settings. */
export interface Rules {
  ruleset: Ruleset | "off";
  monsters: MonsterUse;
  /** Monsters of a lower rank than this are left alone. */
  monstersFrom: number;
  houseRules: HouseRules;
}

export const NO_RULES: Rules = { ruleset: "off", monsters: "off", monstersFrom: 0, houseRules: {} };

/** How a monster plays, unless it has a choice of its own. */
export function monsterUse(actor: Actor, { monsters, monstersFrom }: Rules): MonsterUse {
  const { rank } = system();
  return rank && monstersFrom > 0 && (rank.of(actor) || 0) < monstersFrom ? "off" : monsters;
}

export const rulesetChoices = (): Rules["ruleset"][] => [
  "off",
  ...catalog().rulesets.map(({ name }) => name),
];

export function worldRules(): Rules {
  if (!hasSystem()) return NO_RULES;
  return {
    ruleset: game.settings.get(ID, "ruleset"),
    monsters: game.settings.get(ID, "monsters"),
    monstersFrom: game.settings.get(ID, "monstersFrom") || 0,
    houseRules: game.settings.get(ID, "houseRules"),
  };
}

/**
 * Saves the settings that differ. The ruleset goes last, so that play never starts on half of a
 * choice.
 */
export async function saveRules(rules: Partial<Rules>): Promise<void> {
  const saved = worldRules();
  for (const key of ["houseRules", "monstersFrom", "monsters", "ruleset"] as const) {
    const value = rules[key] ?? saved[key];
    if (JSON.stringify(value) !== JSON.stringify(saved[key]))
      await game.settings.set(ID, key, value);
  }
}

type Switch = "ruleset" | "monsters";

/** The switches that this client has received, which the setting `switched` may not hold yet. */
const received = new Set<Switch>();

/**
 * Whether the game master has chosen a creature's rules anew since the release with flag format 1.
 * Until then, an actor without a log is shown as that release showed it.
 */
export function wasSwitched(monster: boolean): boolean {
  const switched = (key: Switch) =>
    received.has(key) || game.settings.get(ID, "switched").includes(key);
  return switched("ruleset") || (monster && switched("monsters"));
}

function noteSwitch(key: Switch): void {
  received.add(key);
  const saved = game.settings.get(ID, "switched");
  if (!game.user.isGM || saved.includes(key)) return;
  attempt(() => game.settings.set(ID, "switched", [...new Set([...saved, ...received])]));
}

/**
 * Tells a game master something once. Their browser remembers it, so the world is not written to.
 */
export function sayOnce(key: string, values: Record<string, string> = {}): void {
  game.settings.register(ID, "toldOf", {
    scope: "client",
    config: false,
    type: String,
    default: "",
  });
  Hooks.once("ready", () => {
    const subject = [game.system.id, ...Object.values(values)].join(" ");
    if (!game.user.isGM || game.settings.get(ID, "toldOf") === subject) return;
    ui.notifications?.info(t(key, values), { permanent: true });
    attempt(() => game.settings.set(ID, "toldOf", subject));
  });
}

/**
 * Registers the world's settings. `changed` runs when a rule changes, with the user's id if Foundry
 * gives it.
 */
export function registerSettings(changed: (userId?: string) => void): void {
  const onChange = (key?: Switch) => (_value: unknown, _options?: unknown, userId?: string) => {
    if (key) noteSwitch(key);
    changed(userId);
  };
  // Foundry's settings form saves every value that it opened with, and the module's windows open
  // over it. So a setting that one of those windows writes must stay out of the form.
  const hidden = { scope: "world", config: false } as const;

  game.settings.register(ID, "ruleset", {
    ...hidden,
    type: String,
    default: "off",
    onChange: onChange("ruleset"),
  });
  game.settings.register(ID, "monsters", {
    ...hidden,
    type: String,
    default: "off",
    onChange: onChange("monsters"),
  });
  game.settings.register(ID, "monstersFrom", {
    ...hidden,
    type: Number,
    default: 0,
    onChange: onChange("monsters"),
  });
  game.settings.register(ID, "houseRules", {
    ...hidden,
    type: Object,
    default: {},
    onChange: onChange(),
  });
  game.settings.register(ID, "conditionEffects", {
    ...hidden,
    type: Object,
    default: {},
    onChange: onChange(),
  });
  game.settings.register(ID, "switched", { ...hidden, type: Array, default: [] });
  game.settings.register(ID, "chatCards", {
    name: "STAMINA.Module.settings.chatCards.name",
    hint: "STAMINA.Module.settings.chatCards.hint",
    scope: "world",
    config: true,
    type: String,
    choices: {
      all: "STAMINA.Module.settings.chatCards.all",
      notable: "STAMINA.Module.settings.chatCards.notable",
      none: "STAMINA.Module.settings.chatCards.none",
    },
    default: "notable",
  });
  game.settings.register(ID, "advanceTime", {
    name: "STAMINA.Module.settings.advanceTime.name",
    hint: "STAMINA.Module.settings.advanceTime.hint",
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
  });
  game.settings.register(ID, "partyChoices", {
    ...hidden,
    scope: "user",
    type: Object,
    default: {},
  });
  game.settings.register(ID, "welcomed", { ...hidden, type: Boolean, default: false });
}
