// A bench holds one scratch copy and its twin. Cases act on them and compare them through it.

import {
  type Action,
  createCharacter,
  type HouseRules,
  type Sheet,
  type Status,
} from "stamina-engine/slim";
import { requireState } from "../actor/state.js";
import { setStatus } from "../actor/statuses.js";
import { system } from "../adapter/adapter.js";
import type { Routes } from "../adapter/routes.js";
import { update } from "../foundry/changes.js";
import { withSystemNumbers } from "../foundry/overlay.js";
import type { PlayedEntry } from "../log/history.js";
import { type Values, withValues } from "../log/hit-points.js";
import { has } from "../log/traits.js";
import { perform } from "../write/perform.js";
import type { CheckedRules } from "./checked-rules.js";
import { CaseEnded, HUNG, needs, skip, type Value } from "./outcome.js";
import { READINGS, type Readings, sheetMaximum } from "./readings.js";
import { Twin } from "./twin.js";
import { idleFor, pause } from "./waiting.js";

/** The weakest character that the cases' hits and cures fit. Cases are skipped for a weaker one. */
const LEAST = { hitPoints: 4, constitution: 3 };
/** How long a wrong result is given to correct itself once the actor has stopped changing. */
const GRACE_MS = 1000;
const POLL_MS = 40;

export const HARDSHIP = { type: "exert", handledWell: true, speedLost: 0 } as const;

type Pools = Twin["readings"];
const POOLS = ["total", "stamina", "hp", "marks"] as const;

/** One thing to compare: its key under `check.what`, its expected value, and how to read it. */
type Expectation = [what: string, expected: Value, look: () => Value];

export class Bench {
  readonly routes: Routes = system().routes ?? {};
  readonly houseRules: HouseRules;
  readonly soaks: boolean;
  /** The system's own maximum hit points. */
  readonly max: number;
  /** The status of a character who is unhurt. */
  readonly rested: Status;
  /** The total of a character who is unhurt. */
  readonly full: number;
  twin: Twin;
  /** Set once a case has hung, so that the case stops if it ever resumes. */
  abandoned = false;
  /**
   * The twin's sheet. Its maximum is read straight from the system's data, so that an adapter that
   * misreads it fails the check.
   */
  readonly #sheet: Sheet;
  /** What the twin read when it was last compared with the copy. */
  #compared: Pools;
  #roundTrip = 1000;

  constructor(
    readonly actor: Actor,
    rules: CheckedRules,
  ) {
    const { sheet } = requireState(actor);
    this.houseRules = rules.houseRules;
    this.soaks = has(rules).soaks;
    this.max = withSystemNumbers(actor, () => sheetMaximum(actor)) ?? sheet.hitPoints;
    this.#sheet = { ...sheet, ...rules, hitPoints: this.max };
    this.twin = new Twin(this.#sheet);
    this.rested = this.twin.status;
    this.full = this.rested.maxTotal;
    this.#compared = this.twin.readings;
  }

  /**
   * Resets the copy and the twin to a character with no history, who is unhurt except for `values`.
   * `effects` is what the copy's active effects should have changed in its sheet.
   */
  async start(values: Values = {}, effects: Partial<Sheet> = {}): Promise<void> {
    const { actor } = this;
    const { sheet } = requireState(actor);
    if (sheet.hitPoints < LEAST.hitPoints || sheet.constitution < LEAST.constitution) skip("frail");
    needs((values.stamina ?? 0) <= (this.rested.maxStamina ?? 0));
    this.twin = new Twin({ ...this.#sheet, ...effects }, values);
    this.#compared = this.twin.readings;
    const start = withValues(createCharacter(sheet), { tempHp: 0, ...values });
    const from = Date.now();
    await perform(actor, { start, steps: [], silent: true, revives: true });
    this.#roundTrip = Math.min(this.#roundTrip, Date.now() - from);
    // The system or another module may have added an unconscious status in an earlier case.
    await setStatus(actor, system().statuses.unconscious ?? "", false);
    if (this.abandoned) throw HUNG;
  }

  /** Enters a number in the token's hit point bar, as a user would. */
  bar(value: number, { signed }: { signed: boolean }): Promise<unknown> {
    const path = system().paths.hp.replace(/^system\./, "");
    const attribute = path.replace(/\.value$/, "");
    return this.actor.modifyTokenAttribute(attribute, value, signed, attribute !== path);
  }

  hit(amount: number): Promise<unknown> {
    this.twin.take({ type: "damage", amount });
    return this.routes.hit?.(this.actor, amount) ?? this.bar(-amount, { signed: true });
  }

  /** Heals 3, from two dice where the system has cures of its own. */
  async cure(): Promise<unknown> {
    this.twin.take({ type: "heal", amount: 3, ...(this.routes.cure && this.soaks && { dice: 2 }) });
    if (!this.routes.cure) return this.bar(3, { signed: true });
    const roll = await new Roll("2d1 + 1").evaluate({ allowInteractive: false });
    const data = { _id: foundry.utils.randomID(), rolls: [roll] };
    return this.routes.cure(this.actor, 3, new CONFIG.ChatMessage.documentClass(data));
  }

  rest(kind: "short" | "long"): Promise<unknown> {
    const hours = kind === "short" ? 1 : 8;
    const route = this.routes[`${kind}Rest`];
    return route?.(this.actor) ?? system().rest?.(this.actor, kind, hours) ?? skip("system");
  }

  /** Writes the hit points as a macro does. */
  write(value: number): Promise<unknown> {
    return update(this.actor, { [system().paths.hp]: value });
  }

  /**
   * Takes an action on the copy as the panel does, and on the twin with the same dice. World time
   * does not advance.
   */
  async take(action: Action): Promise<void> {
    await perform(this.actor, { steps: [{ action }] });
    this.twin.take(action, this.rolls()[0]);
  }

  /** The faces that were rolled for each step of the latest action. */
  rolls(): number[][] {
    return this.latest()?.results.map(({ recorded }) => [...(recorded.rolls ?? [])]) ?? [];
  }

  /** The copy's latest entry since `start`, not counting silent ones. */
  latest(): PlayedEntry | undefined {
    const { played } = requireState(this.actor).history;
    const last = played.findLast(({ entry }) => entry.start || !entry.silent);
    return last?.entry.start ? undefined : last;
  }

  /**
   * Expects the copy to match its twin in `pools`. Skips the case if the twin has not changed,
   * since passing would then prove nothing.
   */
  expectChange(pools: readonly (keyof Pools)[] = POOLS): Promise<void> {
    const [before, now] = [this.#compared, this.twin.readings];
    needs(pools.some((pool) => before[pool] !== now[pool]));
    this.#compared = now;
    return this.expect(Object.fromEntries(pools.map((pool) => [pool, now[pool]])));
  }

  /**
   * Fails the case unless the copy comes to these readings. `total` is checked both in prepared and
   * in stored data.
   */
  expect({ total, ...rest }: Readings & { total?: number }, ...more: Expectation[]): Promise<void> {
    const expected = { ...(total !== undefined && { sheet: total, saved: total }), ...rest };
    const expectations = Object.entries(expected).map(([what, value]): Expectation => {
      return [what, value, () => READINGS[what as keyof Readings](this.actor, this.max)];
    });
    return this.#waitUntilMet([...more, ...expectations]);
  }

  /**
   * Polls until all expectations are met. It looks only once the actor has been idle for longer
   * than a round trip, so that any write that reacts to the last one has arrived too.
   */
  async #waitUntilMet(expectations: Expectation[]): Promise<void> {
    const [from, settleMs] = [Date.now(), 1.25 * this.#roundTrip + POLL_MS];
    for (;;) {
      await pause(POLL_MS);
      if (this.abandoned) throw HUNG;
      const idleMs = idleFor([this.actor], from);
      if (idleMs < settleMs) continue;
      const differences = expectations
        .map(([what, expected, look]) => ({ what, expected, got: look() }))
        .filter(({ expected, got }) => expected !== got);
      if (differences.length === 0) return;
      if (idleMs > settleMs + GRACE_MS)
        throw new CaseEnded({ state: "failed", why: "differs", differences });
    }
  }
}
