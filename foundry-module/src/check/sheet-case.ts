// The case that opens a scratch copy's actor sheet, and looks for the stamina bar on it.

import type { Bench } from "./bench.js";
import { skip } from "./outcome.js";
import { pause } from "./waiting.js";

/**
 * An ApplicationV1 or V2 sheet. In V1 `element` is a jQuery list, and `render` cannot be awaited.
 */
interface AnySheet {
  rendered: boolean;
  element: HTMLElement | HTMLElement[] | null;
  render(force: boolean): unknown;
  close(options: object): unknown;
}

export async function barOnSheet(bench: Bench): Promise<void> {
  if (typeof document === "undefined") skip("screen");
  const sheet = (bench.actor.sheet as unknown as AnySheet | null) ?? skip("system");
  const visibleBars = () => {
    const { element } = sheet;
    const root = element && ("nodeType" in element ? element : element[0]);
    const bars = [...(root?.querySelectorAll("stamina-bar") ?? [])];
    return bars.filter((bar) => bar.getBoundingClientRect().width > 0).length;
  };
  try {
    await sheet.render(true);
    while (!sheet.rendered && !bench.abandoned) await pause(50);
    await bench.expect({}, ["bars", 1, visibleBars]);
  } finally {
    // Without `submit: false` a V1 sheet would save its form to an actor that is about to be
    // deleted.
    await sheet.close({ submit: false, animate: false });
  }
}
