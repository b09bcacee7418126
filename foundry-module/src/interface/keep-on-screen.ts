/** A window of either generation of Foundry's applications. */
export interface Positioned {
  setPosition(position: { height: "auto" }): unknown;
}

/**
 * Moves a window up whenever it grows past the bottom of the screen. Foundry fits a window to the
 * screen only as it is placed, and not when a section of it unfolds.
 */
export function keepOnScreen(app: Positioned, frame: HTMLElement): void {
  new ResizeObserver(() => {
    const screen = frame.ownerDocument.defaultView?.innerHeight ?? Infinity;
    if (frame.getBoundingClientRect().bottom > screen) app.setPosition({ height: "auto" });
  }).observe(frame);
}
