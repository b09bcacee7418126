// What this module adds to Foundry, declared so that fvtt-types can check each use.

import type { Action, HouseRules, Ruleset } from "stamina-engine/slim";
import type { Api } from "../api.js";
import type { CardFlags } from "../chat/cards.js";
import type { Reply, Request, Result } from "../play/request.js";
import type { MonsterUse } from "../settings.js";

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: true;
  }

  interface SettingConfig {
    "stamina-engine.ruleset": Ruleset | "off";
    "stamina-engine.monsters": MonsterUse;
    "stamina-engine.houseRules": Pick<HouseRules, keyof HouseRules>;
    "stamina-engine.advanceTime": boolean;
    "stamina-engine.welcomed": boolean;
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

declare global {
  namespace CONFIG {
    interface Queries {
      "stamina-engine.call": (call: { from: string; ticket: string }) => Promise<Reply | null>;
      "stamina-engine.collect": (call: { ticket: string }) => Request | null;
    }
  }
}
