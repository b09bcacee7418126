// Keeping the page and the party on this device.

import { html, nothing, render } from "lit";
import { t } from "stamina-ui/text";
import type { PartyStore } from "../party/store.js";

/** Both APIs are missing on a page that is served over plain HTTP from another machine. */
const { serviceWorker, storage }: Partial<Navigator> = navigator;

/**
 * Two sentences for the menu: whether the page works offline, and whether storage is persistent.
 */
export async function offlineStatus(): Promise<string> {
  const kept = await storage?.persisted();
  const offline = t(serviceWorker?.controller ? "table.offline.ready" : "table.offline.unready");
  return `${offline} ${t(kept ? "table.offline.kept" : "table.offline.unkept")}`;
}

/**
 * Asks the browser not to evict the site's storage. Some browsers prompt the user, so the request
 * waits for the first save.
 */
export function requestPersistentStorage(store: PartyStore): void {
  store.addEventListener("save", () => storage?.persist(), { once: true });
}

/** Has the browser ask before a reload or a navigation would lose changes that are not saved. */
export function warnBeforeUnload(store: PartyStore): void {
  addEventListener("beforeunload", (event) => store.atRisk && event.preventDefault());
}

/** Has the Lab's files stored. On a first visit they load before there is a worker to see them. */
export function keepLabOffline(): void {
  serviceWorker?.ready.then(({ active }) => active?.postMessage("lab"));
}

/**
 * Registers the service worker, and offers any new release in `notice`. That release starts only
 * when the user accepts it or closes every tab.
 */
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
    // Updating reloads the page, so it is not offered while the party cannot be saved.
    render(found && !store.unsaved && !store.unreadable ? offered : nothing, notice);
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  store.addEventListener("change", offer);
  watch();
  offer();
}
