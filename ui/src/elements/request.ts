import type { Action } from "stamina-engine/slim";

/** Something that the panel asks of its host. */
export class PanelRequest<Detail> extends Event {
  readonly detail: Detail;
  /** What the host gave to `respondWith`. */
  response: Promise<unknown> | undefined;

  constructor(type: string, detail: Detail) {
    super(type, { bubbles: true, composed: true });
    this.detail = detail;
  }

  /** Keeps the panel busy until `work` settles. A rejection is shown beside the control. */
  respondWith(work: Promise<unknown>): void {
    this.response = work;
  }
}

declare global {
  interface HTMLElementEventMap {
    "stamina-action": PanelRequest<Action>;
    "stamina-undo": PanelRequest<null>;
    /** The override of speed lost, in feet, or null once it is cleared. */
    "stamina-speed": PanelRequest<number | null>;
    "stamina-open": Event;
  }
}

/** Dispatches a `PanelRequest` from an element, and waits for the host's response. */
export async function ask<Detail>(from: Element, type: string, detail: Detail): Promise<void> {
  const request = new PanelRequest(type, detail);
  from.dispatchEvent(request);
  await request.response;
}
