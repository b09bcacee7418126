import type { Event, Status } from "stamina-engine/slim";
import { areChanges, areSteps, type Change, type Step } from "../actor/ledger.js";
import { isRecord } from "../foundry/changes.js";

export const MAX_STEPS = 10;

/** Actions that are taken together, in one write, and undone together. */
export interface Plan {
  steps: Step[];
  /** The same id counts once. A new one is made if none is given. */
  id?: string;
  /** Shown on the card, such as the name of a spell. */
  note?: string | undefined;
  /** What the system has used up or refilled for it, which an undo reverses. */
  used?: Change[];
  /** Plans of one group share a card. */
  group?: string | undefined;
  /** The caller sees to what follows a hit, such as a concentration check. */
  quiet?: boolean;
}

export type Request = { actor: string; id: string; group?: string | undefined } & (
  | ({ kind: "act" } & Plan)
  | { kind: "undo"; entry?: string | undefined }
);

export interface Result {
  /** Names the action, so that it can be undone later. */
  id: string;
  status: Status;
  events: Event[];
}

/** An error loses its code between clients, so a refusal travels as data. */
export type Reply = { result: Result } | { refusal: { code: string; message: string } };

/** Checks the shape of what another client sent. The core checks the actions. */
export function isRequest(value: unknown): value is Request {
  if (!isRecord(value)) return false;
  const { kind, actor, id, group = "", note = "", entry = "", steps, used = [] } = value;
  if (![actor, id, group, note, entry].every((text) => typeof text === "string")) return false;
  if (kind === "undo") return true;
  const count = Array.isArray(steps) ? steps.length : 0;
  return kind === "act" && count > 0 && count <= MAX_STEPS && areSteps(steps) && areChanges(used);
}
