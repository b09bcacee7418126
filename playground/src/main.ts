import { init } from "stamina-engine/slim";
import { defineElements } from "../../ui/src/index.js";
import { controls, theme } from "../../ui/src/kit.js";
import type { LabView } from "./lab/lab-view.js";
import { PartyStore } from "./party/store.js";
import { TableView } from "./table/table-view.js";

// In a layer, so that the page's own rules win.
const shared = new CSSStyleSheet();
shared.replaceSync(`@layer ui { ${theme} ${controls} }`);
document.adoptedStyleSheets = [shared];

const main = document.querySelector("main");

/** A browser remembers a script that failed, so only a reload tries it again. */
function failure(what: string): HTMLElement {
  const textContent = `${what} could not be loaded. Check the connection, then reload the page.`;
  return Object.assign(document.createElement("p"), {
    className: "notice",
    role: "alert",
    textContent,
  });
}

await init("stamina.wasm").catch((error) => {
  main?.replaceChildren(failure("The rules"));
  throw error;
});
defineElements();

const store = new PartyStore(() => localStorage);
addEventListener("storage", () => store.refresh());
addEventListener("pageshow", () => store.refresh());

const table = new TableView(store);
let lab: Promise<LabView> | undefined;

function loadLab(): Promise<LabView> {
  lab ??= import("./lab/lab-view.js").then(({ LabView }) => new LabView(store));
  return lab;
}

async function route() {
  const address = location.hash;
  const [name, query] = address.split(/\?(.*)/);
  const [hash, title] = name === "#lab" ? ["#lab", "Lab"] : ["#table", "Table"];
  for (const link of document.querySelectorAll<HTMLAnchorElement>("nav a")) {
    link.ariaCurrent = link.hash === hash ? "page" : null;
  }
  document.title = `${title} · Stamina playground`;

  let view: HTMLElement = table;
  if (hash === "#lab") {
    const loaded = await loadLab().catch(() => undefined);
    // The reader may have moved on while it loaded.
    if (location.hash !== address) return;
    loaded?.open(query);
    view = loaded ?? failure("The Lab");
  }
  if (!view.isConnected) main?.replaceChildren(view);
}

addEventListener("hashchange", route);
route();
