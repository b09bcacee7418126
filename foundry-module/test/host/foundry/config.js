// `CONFIG` and `CONST`.

import { strict } from "../utils.js";
import { CHANGE_TYPES } from "./data/field.js";
import { Roll } from "./dice/roll.js";
import * as terms from "./dice/terms.js";
import { OWNERSHIP } from "./documents/document.js";
import { ActiveEffectTypeDataModel } from "./documents/effect.js";
import { inert } from "./inert.js";
import { isV14, session } from "./session.js";
import { defineStatusEffects } from "./statuses.js";

const numbered = (names) => Object.fromEntries(names.map((name, index) => [name, index]));
const allInert = (names) => Object.fromEntries(names.map((name) => [name, inert(name)]));

const MODE_LABELS = ["Public Roll", "Private GM Roll", "Blind GM Roll", "Self Roll"];
const modes = (...names) =>
  Object.fromEntries(names.map((name, index) => [name, { label: MODE_LABELS[index] }]));

const REGION_EVENTS = [
  "tokenEnter",
  "tokenExit",
  "tokenMoveIn",
  "tokenMoveOut",
  "tokenMoveWithin",
  "tokenTurnStart",
  "tokenTurnEnd",
  "tokenRoundStart",
  "tokenRoundEnd",
  "behaviorViewed",
  "behaviorUnviewed",
  "regionBoundary",
];

export const createConstants = () =>
  strict("CONST", {
    ACTIVE_EFFECT_MODES: numbered(CHANGE_TYPES.map((type) => type.toUpperCase())),
    ACTIVE_EFFECT_SHOW_ICON: isV14() ? numbered(["NEVER", "CONDITIONAL", "ALWAYS"]) : undefined,
    BASE_DOCUMENT_TYPE: "base",
    CHAT_MESSAGE_STYLES: numbered(["OTHER", "OOC", "IC", "EMOTE"]),
    DEFAULT_TOKEN: "icons/svg/mystery-man.svg",
    DICE_ROLL_MODES: {
      PUBLIC: "publicroll",
      PRIVATE: "gmroll",
      BLIND: "blindroll",
      SELF: "selfroll",
    },
    DOCUMENT_OWNERSHIP_LEVELS: OWNERSHIP,
    KEYBINDING_PRECEDENCE: numbered(["PRIORITY", "NORMAL", "DEFERRED"]),
    REGION_EVENTS: Object.fromEntries(
      REGION_EVENTS.map((name) => [name.replace(/[A-Z]/g, "_$&").toUpperCase(), name]),
    ),
    SORT_INTEGER_DENSITY: 100_000,
    TEXT_ANCHOR_POINTS: numbered(["CENTER", "BOTTOM", "TOP", "LEFT", "RIGHT"]),
    TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
  });

export function createConfig(documentClasses) {
  const config = {
    ...allInert([
      "Adventure",
      "AmbientLight",
      "Canvas",
      "CombatantGroup",
      "MeasuredTemplate",
      "Note",
      "ui",
      "ux",
    ]),
    Dice: {
      terms: { d: terms.Die },
      rolls: [Roll],
      functions: {},
      rollModes: modes("publicroll", "gmroll", "blindroll", "selfroll"),
      fulfillment: { methods: {} },
      termTypes: { ...terms },
    },
    JournalEntryPage: { dataModels: {} },
    TextEditor: { enrichers: [], inserts: [] },
    compendium: { uuidRedirects: {} },
    compatibility: { excludePatterns: [] },
    debug: {},
    fontDefinitions: {},
    queries: {},
    sounds: {},
    specialStatusEffects: { DEFEATED: "dead" },
    time: {
      formatters: {},
      earthCalendarConfig: { years: {}, days: { values: [] }, months: { values: [] } },
    },
  };
  for (const documentClass of documentClasses) {
    const tables = { dataModels: {}, typeLabels: {}, typeIcons: {}, compendiumIndexFields: [] };
    config[documentClass.documentName] = { documentClass, ...tables };
  }
  config.Actor.trackableAttributes = {};
  config.Combat.initiative = {};
  config.Token.rulerClass = inert("TokenRuler");
  config.Token.movement = {
    actions: Object.fromEntries([
      ...["walk", "fly", "swim", "burrow", "crawl", "climb", "jump"].map((name) => [name, {}]),
      ...["blink", "displace"].map((name) => [name, { teleport: true }]),
    ]),
  };
  if (isV14()) {
    Object.assign(config.ActiveEffect, { changeTypes: {}, expiryEvents: {}, phases: {} });
    config.ActiveEffect.dataModels.base = ActiveEffectTypeDataModel;
    config.ChatMessage.modes = modes("public", "gm", "blind", "self");
  }
  defineStatusEffects(config, session.client.world.statusList);
  return strict("CONFIG", config);
}
