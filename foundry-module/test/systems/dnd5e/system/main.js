// An imitation of dnd5e: its data, its clamps, and the order of its hooks and writes. The same tests
// run on the real system, which is right wherever the two disagree.

import { Activity } from "./activities.js";
import { BaseActor } from "./actor.js";
import { AttributesFields, actorModels } from "./actor-data.js";
import { IndividualDeltaField } from "./deltas.js";
import { ActiveEffect5e, configureStatuses } from "./effects.js";
import { TransformationSetting, withForms } from "./forms.js";
import { Item5e, itemModels } from "./items.js";
import { withRests } from "./rests.js";
import { withRolls } from "./rolls.js";
import { six } from "./version.js";

const SETTINGS = {
  allowPolymorphing: false,
  bloodied: "player",
  disableConcentration: false,
  encumbrance: "none",
  metricWeightUnits: false,
  rulesVersion: "modern",
  restVariant: "normal",
  ...(six && { autoApplyDowned: "none" }),
};

class ChatMessage5e extends ChatMessage {
  #source(kind) {
    return fromUuidSync((six ? this.system : this.flags.dnd5e)?.[kind]?.uuid) ?? undefined;
  }
  getAssociatedActivity() {
    return this.#source("activity");
  }
  getAssociatedItem() {
    return this.#source("item");
  }
}

class TokenDocument5e extends TokenDocument {
  /** The bar of hit points counts the temporary ones too. */
  getBarAttribute(...args) {
    const bar = super.getBarAttribute(...args);
    if (bar?.attribute !== "attributes.hp") return bar;
    const { temp, effectiveMax } = this.actor.system.attributes.hp;
    return { ...bar, value: bar.value + temp, max: effectiveMax };
  }
}

globalThis.dnd5e = {
  config: {},
  dataModels: {
    actor: { AttributesFields },
    chatMessage: { fields: { IndividualDeltaField } },
    settings: { TransformationSetting },
  },
};

if (six) {
  Object.defineProperty(BaseActor.prototype, "conditionRollReduction", {
    get() {
      return this.system.rollReduction;
    },
  });
}

Hooks.once("init", () => {
  CONFIG.DND5E = {
    activityTypes: { summon: { documentClass: Activity } },
    conditionTypes: { exhaustion: { reduction: { rolls: 2 } } },
  };
  CONFIG.Actor.documentClass = withForms(withRests(withRolls(BaseActor)));
  CONFIG.Actor.dataModels = actorModels;
  CONFIG.Item.documentClass = Item5e;
  CONFIG.Item.dataModels = itemModels;
  CONFIG.ActiveEffect.documentClass = ActiveEffect5e;
  CONFIG.ChatMessage.documentClass = ChatMessage5e;
  CONFIG.Token.documentClass = TokenDocument5e;
  for (const [key, value] of Object.entries(SETTINGS)) {
    game.settings.register("dnd5e", key, { scope: "world", default: value });
  }
});

Hooks.once("i18nInit", configureStatuses);
