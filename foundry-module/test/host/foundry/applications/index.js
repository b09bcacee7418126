// `foundry.applications`. In a browser it can draw a system's windows. Under Node there is nothing to
// draw on, so all but `ApplicationV2` is inert.

import { strict } from "../../utils.js";
import { inert } from "../inert.js";
import { session } from "../session.js";
import { ApplicationV2, instances } from "./application.js";
import { ChatLog } from "./chat.js";
import { ContextMenu } from "./context-menu.js";
import { DialogV2 } from "./dialog.js";
import { createElements } from "./elements.js";
import { addInputsToFields } from "./field-inputs.js";
import { FormDataExtended } from "./form-data.js";
import * as inputs from "./inputs.js";
import { HandlebarsApplicationMixin } from "./parts.js";
import { SettingsConfig } from "./settings-form.js";
import { ActorSheetV2, DocumentSheetV2, ItemSheetV2, registerSheet } from "./sheets.js";
import * as templates from "./templates.js";

const TextEditor = () =>
  inert("TextEditor", {
    implementation: inert("TextEditor", { enrichHTML: async (text) => text ?? "" }),
  });

/** Without the system's templates, one shows what it was given, so that a test can read a card. */
const withoutTemplates = () =>
  inert("handlebars", {
    renderTemplate: async (path, { buttons } = {}) =>
      `<div data-template="${path}">${JSON.stringify(buttons?.map(({ dataset }) => dataset))}</div>`,
  });

function withTemplates() {
  const { registerHelpers, ...handlebars } = templates;
  registerHelpers();
  return strict("foundry.applications.handlebars", handlebars);
}

/** Nothing can be dragged here. */
class DragDrop {
  static get implementation() {
    return DragDrop;
  }
  bind() {
    return this;
  }
}

const inBrowser = () => ({
  api: inert("api", { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin }),
  apps: inert("apps", { DocumentSheetConfig: inert("DocumentSheetConfig", { registerSheet }) }),
  detached: strict("foundry.applications.detached", {
    querySelectorAll: (selector) => [...globalThis.document.querySelectorAll(selector)],
  }),
  elements: inert("elements", createElements()),
  fields: strict("foundry.applications.fields", { ...inputs }),
  settings: inert("settings", { SettingsConfig }),
  sheets: inert("sheets", { ActorSheetV2, ItemSheetV2 }),
  sidebar: inert("sidebar", { tabs: inert("tabs", { ChatLog }) }),
  ux: inert("ux", {
    ContextMenu,
    DragDrop,
    FormDataExtended,
    SearchFilter: inert("SearchFilter", { cleanQuery: (query) => query.trim() }),
    TextEditor: TextEditor(),
  }),
});

export function createApplications() {
  if (globalThis.document) addInputsToFields();
  return inert("applications", {
    api: inert("api", { ApplicationV2 }),
    ux: inert("ux", { TextEditor: TextEditor() }),
    instances,
    handlebars: session.client.world.system.templates ? withTemplates() : withoutTemplates(),
    ...(globalThis.document && inBrowser()),
  });
}
