// Keeping the page and the party on this device.

import { html, nothing, render } from "lit";
import { t } from "stamina-ui/text";
import type { PartyStore } from "../party/store.js";

/** Browsers have neither on a page that is served over plain HTTP from another machine. */
const { serviceWorker, storage }: Partial<Navigator> = navigator;

/** How safe the page and the party are here, in two sentences. */
export async function offlineStatus(): Promise<string> {
  const kept = await storage?.persisted();
  const offline = t(serviceWorker?.controller ? "table.offline.ready" : "table.offline.unready");
  return `${offline} ${t(kept ? "table.offline.kept" : "table.offline.unkept")}`;
}

/** Some browsers put the question to the reader, so it waits until there is something to keep. */
export function requestPersistentStorage(store: PartyStore): void {
  store.addEventListener("save", () => storage?.persist(), { once: true });
}

/** A pull on the page, or one Back too many, must not end an evening that is only on screen. */
export function warnBeforeUnload(store: PartyStore): void {
  addEventListener("beforeunload", (event) => store.atRisk && event.preventDefault());
}

/** Stores the page for use offline. A new release waits until the reader asks for it, or leaves. */
export async function workOffline(store: PartyStore, notice: HTMLElement): Promise<void> {
  const registration = await serviceWorker?.register("service-worker.js");
  if (!serviceWorker || !registration) return;

  const update = () => {
    serviceWorker.addEventListener("controllerchange", () => location.reload());
    if (registration.waiting) registration.waiting.postMessage("activate");
    else location.reload();
  };
  let found = false;
  const offer = () => {
    found ||= !!(registration.waiting && registration.active);
    const offered = html`<div class="notice calm">
      <p role="status">${t("table.offline.update")}</p>
      <button @click=${update}>${t("table.offline.reload")}</button>
    </div>`;
    // A reload would lose a party that is only on screen.
    render(found && !store.unsaved && !store.unreadable ? offered : nothing, notice);
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  store.addEventListener("change", offer);
  watch();
  offer();
}
