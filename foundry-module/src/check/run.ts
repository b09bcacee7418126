// Plays the cases on scratch copies of a character, several side by side, and removes the copies.

import { catalog, createCharacter, type Ruleset } from "stamina-engine/slim";
import { type Creature, hasSystem, system } from "../adapter/adapter.js";
import { creatureOf, sheetFor } from "../adapter/creature.js";
import type { Scratch } from "../adapter/scratch.js";
import { attempt } from "../foundry/attempt.js";
import type { Changes } from "../foundry/changes.js";
import { Refusal } from "../foundry/refusal.js";
import { t } from "../foundry/text.js";
import { Bench } from "./bench.js";
import { BY_RULESET, type Cases, EVERYWHERE, IN_FULL, WITH_THE_SPLIT } from "./cases.js";
import {
  type CheckedRules,
  type RulesAsked,
  requirePlayable,
  rulesToCheck,
} from "./checked-rules.js";
import { countLeftovers, removeLeftovers } from "./cleanup.js";
import { candidates, copyOf, type Original } from "./copies.js";
import { allowMessages, blockMessages } from "./hide-messages.js";
import { HUNG, type Outcome, outcomeOf } from "./outcome.js";
import { idleFor, unlessHung } from "./waiting.js";

/**
 * The most cases played on one copy. More copies would be quicker, but each is sent to every
 * client.
 */
const CASES_PER_COPY = 10;
/** A case has hung if its copy is idle for `IDLE_MS`, or if it runs for over `LONGEST_MS`. */
const [IDLE_MS, LONGEST_MS] = [8000, 30_000];
/** The time allowed for creating or deleting a copy, which may be large. */
const COPYING_MS = 15_000;
/** After this many hangs, the remaining cases of a copy are skipped. */
const MOST_HANGS = 2;

/** One row of the results: a case, the ruleset that it is played under, and how it ended. */
export interface Line {
  name: string;
  /** Absent on the last row, which reports the removal of the copies. */
  ruleset?: Ruleset;
  outcome: Outcome;
}

export interface CheckOptions extends RulesAsked {
  /** The character to copy. By default, the most suitable. */
  actor?: Actor | undefined;
  /** Called at the start, and whenever a case has ended. */
  onProgress?(lines: Line[]): void;
}

type Job = [line: Line, play: Cases[string]];

let running = false;

/**
 * Runs Check this world. Resolves once every case has ended and the copies are deleted, whether or
 * not the cases passed.
 */
export async function checkWorld(options: CheckOptions = {}): Promise<Line[]> {
  if (!game.user.isGM) throw new Refusal("not-allowed", t("check.onlyGm"));
  if (running) throw new Refusal("not-allowed", t("check.running"));
  if (!hasSystem()) throw new Refusal("left-alone");
  const { actor = candidates()[0], onProgress } = options;
  const rules = rulesToCheck(options);
  requirePlayable(rules);
  const { ruleset: own, houseRules } = rules;
  const rulesets = catalog().rulesets.map(({ name }) => name);
  const creature = actor?.documentName === "Actor" && creatureOf(actor);
  if (actor && !creature) throw new Refusal("left-alone");
  const original = actor?.toObject() ?? system().routes?.blank?.();
  if (!original) throw new Refusal("left-alone", t("check.nobody"));

  const unfit = creature && objectionTo(creature, rules);
  if (unfit) throw new Refusal("left-alone", t("check.unfit", { reason: unfit.message }));

  const jobs = [...new Set([own, ...rulesets])].map((ruleset) => {
    const cases = {
      ...EVERYWHERE,
      ...(ruleset === "buffer" && houseRules.bodyPercent && WITH_THE_SPLIT),
      ...BY_RULESET[ruleset],
      ...(ruleset === own && IN_FULL),
    };
    const list = Object.entries(cases).map(([name, play]): Job => {
      return [{ name, ruleset, outcome: { state: "waiting" } }, play];
    });
    return { ruleset, list };
  });
  const tidying: Line = { name: "tidy", outcome: { state: "waiting" } };
  const lines = [...jobs.flatMap(({ list }) => list.map(([line]) => line)), tidying];
  const tell = () => attempt(() => onProgress?.(lines));
  const hitPoints = creature ? creature.sheet.hitPoints : undefined;
  const run = new Run({ data: original as Changes, hitPoints }, tell);

  running = true;
  allowMessages(run.id);
  tell();
  try {
    await Promise.all(
      jobs.map(({ ruleset, list }) => {
        const objection = creature && objectionTo(creature, { ruleset, houseRules });
        // The actor may lack a score that only another ruleset needs, as in a mapped system.
        if (objection) return run.end(list, { state: "skipped", why: "scores" });
        return Promise.all(
          splitAmongCopies(list).map((share) => run.play({ ruleset, houseRules }, share)),
        );
      }),
    );
  } finally {
    blockMessages(run.id);
    tidying.outcome = await run.tidy();
    running = false;
    tell();
  }
  return lines;
}

/** Why a ruleset cannot play this character, if it cannot. */
function objectionTo(creature: Creature, rules: CheckedRules): Refusal | undefined {
  try {
    createCharacter(sheetFor(creature, rules));
    return undefined;
  } catch (error) {
    return Refusal.from(error);
  }
}

function splitAmongCopies(jobs: Job[]): Job[][] {
  const length = Math.ceil(jobs.length / CASES_PER_COPY);
  return Array.from({ length }, (_, copy) => jobs.filter((_, index) => index % length === copy));
}

const slowCopying = (from: number): boolean => Date.now() - from > COPYING_MS;

class Run {
  readonly id = foundry.utils.randomID();
  readonly #since = game.time.serverTime;
  #over = false;

  constructor(
    private readonly original: Original,
    private readonly tell: () => unknown,
  ) {}

  end(jobs: Job[], outcome: Outcome): void {
    for (const [line] of jobs) line.outcome = outcome;
    this.tell();
  }

  /**
   * Plays jobs in turn on one new copy. A case that hung may still write to that copy, so the cases
   * after it get another.
   */
  async play(rules: CheckedRules, jobs: Job[], hangs = 0): Promise<void> {
    if (jobs.length === 0) return;
    if (hangs === MOST_HANGS) return this.end(jobs, { state: "skipped", why: "stopped" });
    let bench: Bench;
    try {
      bench = new Bench(await unlessHung(this.#copy(rules), slowCopying), rules);
    } catch (error) {
      return this.end(jobs, outcomeOf(error));
    }
    const overdue = (from: number) =>
      idleFor([bench.actor], from) > IDLE_MS || Date.now() - from > LONGEST_MS;
    for (const [index, job] of jobs.entries()) {
      try {
        await unlessHung(job[1](bench), overdue);
        this.end([job], { state: "passed" });
      } catch (error) {
        this.end([job], outcomeOf(error));
        if (error !== HUNG) continue;
        bench.abandoned = true;
        return this.play(rules, jobs.slice(index + 1), hangs + 1);
      }
    }
  }

  async #copy(rules: CheckedRules): Promise<Actor> {
    const scratch: Scratch = { run: this.id, since: this.#since, ...rules };
    const data = copyOf(this.original, scratch) as unknown as Actor.CreateData;
    const actor = await CONFIG.Actor.documentClass.create(data, { keepId: true });
    if (!actor) throw new Refusal("not-saved");
    if (this.#over) await removeLeftovers(this.id);
    return actor;
  }

  async tidy(): Promise<Outcome> {
    this.#over = true;
    try {
      await unlessHung(removeLeftovers(this.id), slowCopying);
    } catch (error) {
      return outcomeOf(error);
    }
    const got = countLeftovers(this.id);
    const differences = [{ what: "scraps", expected: 0, got }];
    return got === 0 ? { state: "passed" } : { state: "failed", why: "differs", differences };
  }
}
