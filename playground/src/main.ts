import { init } from "stamina-engine/slim";
import { defineElements, t } from "stamina-ui";
import { controls, theme } from "stamina-ui/kit";
import { ignoreDoubleTaps } from "./double-tap.js";
import { requestPersistentStorage, warnBeforeUnload, workOffline } from "./offline/persistence.js";
import { PartyStore } from "./party/store.js";
import { TableView } from "./table/table-view.js";

/** False under `./dev play`, where a cached page would hide every edit. */
declare const WORKS_OFFLINE: boolean;

// The styles from `ui` go in a cascade layer, so that the page's own rules override them.
const shared = new CSSStyleSheet();
shared.replaceSync(`@layer ui { ${theme} ${controls} }`);
document.adoptedStyleSheets = [shared];

const main = document.querySelector("main");
const links = document.querySelectorAll<HTMLAnchorElement>("nav a");

/**
 * The notice for code that failed to load. It asks for a reload, since a browser does not retry a
 * failed `import()`.
 */
function failure(what: Name | "engine"): HTMLElement {
  return Object.assign(document.createElement("p"), {
    className: "notice",
    role: "alert",
    textContent: t("table.page.failed", { what: t(`table.page.what.${what}`) }),
  });
}

await init("stamina.wasm").catch((error) => {
  main?.replaceChildren(failure("engine"));
  throw error;
});
defineElements();
ignoreDoubleTaps();

const store = new PartyStore(() => localStorage);
addEventListener("storage", () => store.refresh());
addEventListener("pageshow", () => store.refresh());
requestPersistentStorage(store);
warnBeforeUnload(store);

interface View extends HTMLElement {
  /** Called on each navigation to the view, with what follows the "?" in the URL's hash. */
  open?(query: string | undefined): unknown;
}

/** Creates each view. The code of all but the Table is fetched when the view is first opened. */
const VIEWS = {
  table: async () => new TableView(store),
  lab: async () => new (await import("./lab/lab-view.js")).LabView(store),
  rules: async () => new (await import("./paper/rules-view.js")).RulesView(),
  sheet: async () => new (await import("./paper/sheet-view.js")).SheetView(store),
};
type Name = keyof typeof VIEWS;
const made: Partial<Record<Name, Promise<View>>> = {};

const viewAt = (hash = "") =>
  (Object.keys(VIEWS) as Name[]).find((name) => `#${name}` === hash) ?? "table";

async function route() {
  const address = location.hash;
  // Some chat and mail programs percent-encode the "?".
  const [hash, query] = address.split(/(?:\?|%3F)(.*)/i);
  const name = viewAt(hash);
  for (const link of links) {
    link.textContent = t(`table.page.name.${viewAt(link.hash)}`);
    link.ariaCurrent = link.hash === `#${name}` ? "page" : null;
  }
  document.title = t("table.page.title", { view: t(`table.page.name.${name}`) });

  made[name] ??= VIEWS[name]();
  const loaded = await made[name].catch(() => undefined);
  // The user may have navigated elsewhere while the view loaded.
  if (location.hash !== address) return;
  loaded?.open?.(query);
  const view = loaded ?? failure(name);
  if (!view.isConnected) main?.replaceChildren(view);
}

addEventListener("hashchange", route);
await route();

const notice = document.querySelector<HTMLElement>("#update");
// A failure is only logged: the page works without a service worker, and the menu then says that it
// needs a connection.
if (WORKS_OFFLINE && notice) workOffline(store, notice).catch(console.warn);
