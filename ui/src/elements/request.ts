import type { Action, Event as RuleEvent, Status } from "stamina-engine/slim";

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

/** An action that the host has taken, and what its response resolved to. */
export interface Taken {
  action: Action;
  answer: unknown;
}

/** Whether a host's answer says what came of an action, so that the panel can put it into words. */
export const isOutcome = (answer: unknown): answer is { status: Status; events: RuleEvent[] } =>
  typeof answer === "object" && answer !== null && "status" in answer && "events" in answer;

/** Dispatches a `PanelRequest` from an element, and resolves to the host's answer. */
export async function ask<Detail>(from: Element, type: string, detail: Detail): Promise<unknown> {
  const request = new PanelRequest(type, detail);
  from.dispatchEvent(request);
  return request.response;
}
