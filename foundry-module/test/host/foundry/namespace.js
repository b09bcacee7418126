// The `foundry` global.

import { strict } from "../utils.js";
import { localizeDataModel } from "./applications/field-inputs.js";
import { createApplications } from "./applications/index.js";
import { Collection, DocumentCollection } from "./collection.js";
import * as fields from "./data/fields.js";
import { DataModel, TypeDataModel } from "./data/model.js";
import { Roll } from "./dice/roll.js";
import * as terms from "./dice/terms.js";
import { Document } from "./documents/document.js";
import { ActiveEffectTypeDataModel } from "./documents/effect.js";
import { modifyBatch } from "./documents/requests.js";
import { RegionBehaviorType } from "./documents/scene.js";
import { PrototypeToken } from "./documents/token.js";
import * as uuids from "./documents/uuid.js";
import { inert } from "./inert.js";
import * as objects from "./objects.js";
import { ForcedDeletion, ForcedReplacement, isDeletionKey } from "./operators.js";
import { isV14, session } from "./session.js";

/** Only ever drawn with. */
export class Color extends Number {
  static from = (value) => new Color(Number(String(value).replace("#", "0x")));
  static fromString = Color.from;

  multiply() {
    return this;
  }
}

function debounce(task, delay) {
  let timer;
  return function (...args) {
    clearTimeout(timer);
    timer = setTimeout(() => task.apply(this, args), delay);
  };
}

function getDefiningClass(object, key) {
  let owner = object;
  while (owner && !Object.hasOwn(owner, key)) owner = Object.getPrototypeOf(owner);
  return typeof owner === "function" ? owner : owner?.constructor;
}

/** A real system trips its own warnings. Under an imitation only the module can, so it is an error. */
function logCompatibilityWarning(message) {
  if (CONFIG.compatibility.excludePatterns.some((pattern) => pattern.test(message))) return;
  if (game.system.flags.imitation) console.error(new Error(message));
  else console.warn(message);
}

function mergeObject(original, other, options) {
  if (isV14() && options && "performDeletions" in options)
    logCompatibilityWarning("performDeletions is deprecated in v14: use applyOperators");
  return objects.mergeObject(original, other, options);
}

function createUtils() {
  const { hasDottedKeys: _, equals, ...common } = objects;
  return strict("foundry.utils", {
    ...common,
    ...uuids,
    ...(isV14() && { equals, iterateEntries: (object) => Object.entries(object).values() }),
    Collection,
    Color,
    debounce,
    debouncedReload() {},
    getDefiningClass,
    isDeletionKey,
    logCompatibilityWarning,
    mergeObject,
    objectsEqual: equals,
    escapeHTML: (text) => text.replace(/[&<>"']/g, (c) => `&#${c.charCodeAt(0)};`),
    getRoute: (path) => `/${path}`,
    isNewerVersion: (a, b) => String(a).localeCompare(String(b), "en", { numeric: true }) > 0,
    isSubclass: (type, Base) => type === Base || type.prototype instanceof Base,
    saveDataToFile: (data, type, name) => session.client.saved.push({ data, type, name }),
    randomID: (length = 16) => session.client.world.newId().slice(-length),
  });
}

const bothSides = (key) => [key, [`${key}Left`, `${key}Right`]];
const KEYS = {
  MODIFIER_KEYS: { CONTROL: "Control", SHIFT: "Shift", ALT: "Alt" },
  MODIFIER_CODES: Object.fromEntries(["Control", "Shift", "Alt"].map(bothSides)),
};

/** `foundry.helpers`. Only a system whose windows are drawn needs any of them. */
function createHelpers() {
  if (!session.client.world.system.templates) return inert("helpers");
  const hasExtension = (pattern) => (path) => pattern.test(path);
  return inert("helpers", {
    interaction: inert("interaction", { KeyboardManager: inert("KeyboardManager", KEYS) }),
    Localization: inert("Localization", { localizeDataModel }),
    media: strict("foundry.helpers.media", {
      ImageHelper: { hasImageExtension: hasExtension(/\.(png|jpe?g|svg|webp)$/) },
      VideoHelper: { hasVideoExtension: hasExtension(/\.(mp4|webm)$/) },
    }),
  });
}

export function createNamespace(documents, CONST) {
  const bases = Object.entries(documents).map(([name, type]) => [`Base${name}`, type]);
  const worldCollections = { Actors: DocumentCollection, Items: DocumentCollection };
  return strict("foundry", {
    CONST,
    utils: createUtils(),
    abstract: strict("foundry.abstract", { DataModel, TypeDataModel, Document }),
    data: strict("foundry.data", {
      fields: strict("foundry.data.fields", { ...fields }),
      operators: isV14() ? { ForcedDeletion, ForcedReplacement } : undefined,
      ActiveEffectTypeDataModel: isV14() ? ActiveEffectTypeDataModel : undefined,
      PrototypeToken,
      regionBehaviors: { RegionBehaviorType },
      validators: { isValidId: (id) => /^[a-zA-Z0-9]{16}$/.test(id) },
      CalendarData: inert("CalendarData"),
      TerrainData: inert("TerrainData"),
      SIMPLIFIED_GREGORIAN_CALENDAR_CONFIG: {},
    }),
    dice: strict("foundry.dice", { Roll, terms: { ...terms } }),
    documents: strict("foundry.documents", {
      ...documents,
      ...Object.fromEntries(bases),
      modifyBatch: isV14() ? modifyBatch : undefined,
      collections: inert("collections", worldCollections),
      Adventure: inert("Adventure"),
      BaseFolder: inert("BaseFolder", { SORTING_MODES: ["a", "m"] }),
      CombatantGroup: inert("CombatantGroup"),
    }),
    applications: createApplications(),
    appv1: inert("appv1"),
    canvas: inert("canvas"),
    helpers: createHelpers(),
  });
}
