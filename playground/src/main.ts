import "stamina-engine";
import { defineElements } from "../../ui/src/index.js";
import { controls, theme } from "../../ui/src/kit.js";
import { LabView } from "./lab/lab-view.js";
import { PartyStore } from "./party/store.js";
import { TableView } from "./table/table-view.js";

// In a layer, so that the page's own rules win.
const shared = new CSSStyleSheet();
shared.replaceSync(`@layer ui { ${theme} ${controls} }`);
document.adoptedStyleSheets = [shared];

defineElements();

const store = new PartyStore(() => localStorage);
addEventListener("storage", () => store.refresh());
addEventListener("pageshow", () => store.refresh());

const table = new TableView(store);
const lab = new LabView(store);

function route() {
  const [name, query] = location.hash.split(/\?(.*)/);
  const [view, hash, title] = name === "#lab" ? [lab, "#lab", "Lab"] : [table, "#table", "Table"];
  if (view === lab) lab.open(query);
  if (!view.isConnected) document.querySelector("main")?.replaceChildren(view);
  for (const link of document.querySelectorAll<HTMLAnchorElement>("nav a")) {
    link.ariaCurrent = link.hash === hash ? "page" : null;
  }
  document.title = `${title} · Stamina playground`;
}

addEventListener("hashchange", route);
route();
