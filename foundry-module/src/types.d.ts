// What this module adds to Foundry, declared so that fvtt-types can check each use.

import type { Action, HouseRules, Ruleset } from "stamina-engine/slim";
import type { Attachments } from "./adapter/attachments.js";
import type { Api } from "./api.js";
import type { CardFlags } from "./chat/messages.js";
import type { MonsterUse } from "./log/flags.js";
import type { Result } from "./write/public-hooks.js";

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: true;
  }

  interface SettingConfig {
    "stamina-engine.ruleset": Ruleset | "off";
    "stamina-engine.monsters": MonsterUse;
    "stamina-engine.monstersFrom": number;
    "stamina-engine.houseRules": Pick<HouseRules, keyof HouseRules>;
    "stamina-engine.conditionEffects": Attachments;
    "stamina-engine.switched": string[];
    "stamina-engine.chatCards": "all" | "notable" | "none";
    "stamina-engine.advanceTime": boolean;
    "stamina-engine.partyChoices": Record<string, unknown>;
    "stamina-engine.welcomed": boolean;
    "stamina-engine.presetOffered": Pick<HouseRules, keyof HouseRules>;
    "stamina-engine.toldOf": string;
  }

  interface FlagConfig {
    ChatMessage: { "stamina-engine": Pick<CardFlags, keyof CardFlags> };
  }

  interface ModuleConfig {
    "stamina-engine": { api: Api };
  }

  namespace Hooks {
    interface HookConfig {
      "staminaEngine.registerAdapters": (api: Api) => void;
      "staminaEngine.preApply": (actor: Actor, action: Action) => boolean | undefined;
      "staminaEngine.applied": (actor: Actor, action: Action, result: Result) => void;
    }
  }
}
