import { describeError } from "stamina-ui/text";
import { attempt } from "./attempt.js";
import { t, warn } from "./text.js";

/** Why an actor that should play by the rules is left to the system. */
export interface Problem {
  problem: "damaged" | "newer" | "invalid";
  /** The core's error, if it was the core that refused the data. */
  cause?: unknown;
}

const reported = new Set<string>();

export const describeProblem = ({ name }: Actor, { problem, cause = "" }: Problem): string =>
  t(`problem.${problem}`, { name, detail: describeError(cause) });

/**
 * Warns the game master about a subject, once for each page load. The warning waits for `ready`,
 * since actors are prepared before anything can be shown.
 */
export function tellOnce(subject: string, text: () => string): void {
  if (reported.has(subject)) return;
  reported.add(subject);
  const tell = () => attempt(() => game.user.isGM && warn(text()));
  if (game.ready) tell();
  else Hooks.once("ready", tell);
}

export function reportProblem(actor: Actor, problem: Problem): void {
  if (actor.id !== null) tellOnce(actor.uuid, () => describeProblem(actor, problem));
}
