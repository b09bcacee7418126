// What only a real system gets, so that the module's use of it fails under every imitation: the global
// names from before v13, and the parts of `game` that the module has no business with.

import { strict } from "../utils.js";
import { Collection } from "./collection.js";
import { inert } from "./inert.js";

const DRAWING = `$ jQuery ActorSheet ItemSheet DocumentSheet DocumentSheetConfig
  Token TokenConfig TokenHUD Macro ImagePopout KeyboardManager loadTemplates Hotbar ItemDirectory
  DetectionMode DetectionModeInvisibility DetectionModeTremor JournalTextPageSheet MeasuredTemplate
  TemplateLayer VisionMode showdown`.split(/\s+/);

export function defineForRealSystems() {
  Object.assign(game, {
    dice3d: undefined,
    socket: strict("game.socket", { on() {}, emit() {} }),
    tables: new Collection(),
    tours: inert("tours"),
  });
  for (const name of DRAWING) globalThis[name] ??= inert(name);
  const { applications, documents } = foundry;
  Object.assign(globalThis, {
    Tour: inert("Tour", { fromJSON() {} }),
    Actors: documents.collections.Actors,
    Items: documents.collections.Items,
    FormDataExtended: applications.ux.FormDataExtended,
    TextEditor: applications.ux.TextEditor.implementation,
    renderTemplate: applications.handlebars.renderTemplate,
  });
}
