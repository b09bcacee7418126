import type { ActionKind, Event } from "./generated/types.js";
import { wasm } from "./load.js";

/**
 * Gives the text for a key of `stamina-engine/words.json`, with these values filled in. If one is
 * `count`, the key lacks its `.one` or `.other`, so that each language can choose its own form.
 */
export type Translate = (key: string, values: Record<string, string>) => string;

/** How to tell the events of an action. */
export interface DescribeOptions {
  /** The action that they came from. With it, nothing is said that its name would say. */
  action?: ActionKind | null | undefined;
  /** Says only what onlookers see, from which no pool, maximum or DC can be worked out. */
  hideTotals?: boolean | null | undefined;
  /** The language, which is English by default. What it throws is thrown on. */
  translate?: Translate | null | undefined;
}

/** One event in English, with nothing known of the others. */
export function describeEvent(event: Event): string {
  return wasm().describeEvent(event);
}

/** The events of one action, as a short line of plain text for each thing that happened. */
export function describeEvents(events: readonly Event[], options?: DescribeOptions): string[] {
  return wasm().describeEvents(events, options);
}
