// Records dnd5e's short and long rests, and its hit dice.

import { type Action, apply } from "stamina-engine/slim";
import type { ActorState, Changes, Toolkit } from "../../toolkit.js";
import { restRecorder } from "./rest-record.js";
import { as5e, type RestConfig, VALUE } from "./types.js";

/** dnd5e's default: it spends hit dice automatically while this many hit points are missing. */
const DEFAULT_THRESHOLD = 3;
/** This many refused hit dice in a row mean that the caller is in an endless loop. */
const MOST_REFUSED = 100;
const GRITTY_HOURS = { short: 8, long: 168 };

export function installRests(kit: Toolkit): void {
  const actionFor = ({ status }: ActorState, { type, duration }: RestConfig): Action =>
    type === "long" ? kit.longRestFor(status, duration / 60) : kit.restFor(duration / 60);

  /** The rest that each actor has begun and not yet finished. */
  const resting = new WeakMap<Actor, Action>();
  for (const hook of ["dnd5e.shortRest", "dnd5e.longRest"] as const) {
    Hooks.on(hook, (actor, config) => {
      const state = kit.standingOf(actor);
      if (state) resting.set(actor, actionFor(state, config));
    });
  }
  const recordRest = restRecorder(kit);
  Hooks.on("dnd5e.preRestCompleted", (actor, result, config) => {
    resting.delete(actor);
    const state = kit.standingOf(actor);
    if (state) recordRest(actor, result, actionFor(state, config));
  });

  // dnd5e's loop spends dice until the hit points are full, which wounds or a cap may prevent. This
  // one stops when a die could no longer heal enough.
  kit.wrapActor<[options?: { threshold?: number }], Promise<number | undefined>>(
    "autoSpendHitDice",
    async function (wrapped, options = {}) {
      if (!kit.standingOf(this)) return wrapped(options);
      const worthADie = Math.max(1, options.threshold ?? DEFAULT_THRESHOLD);
      const room = () => roomToHeal(kit, kit.standingOf(this), resting.get(this));
      let spent = 0;
      while (room() >= worthADie && (await as5e(this).rollHitDie())) spent++;
      return spent;
    },
  );

  /** How many hit dice have been refused since the event loop last ran a timer. */
  let refused = 0;
  // Rest Recovery asks for dice until the hit points are full, and only an error ends its loop.
  kit.wrapActor<unknown[], Promise<unknown>>("rollHitDie", (wrapped, ...args) =>
    refused < MOST_REFUSED
      ? wrapped(...args)
      : Promise.reject(new Error(kit.t("dnd5e.hitDieKept"))),
  );
  Hooks.on("dnd5e.preRollHitDie", ({ subject, modifyHitPoints }) => {
    const state = modifyHitPoints !== false && kit.standingOf(subject as Actor);
    if (!state || roomToHeal(kit, state) > 0) return true;
    if (refused++ > 0) return false;
    kit.warn(kit.t("dnd5e.hitDieKept"));
    setTimeout(() => {
      refused = 0;
    });
    return false;
  });
  Hooks.on("dnd5e.rollHitDie", (rolls, { subject, updates }) =>
    recordHitDie(kit, subject, rolls, updates),
  );
}

/**
 * Rests one member of the party, and resolves to whether it did. Under gritty realism a short rest
 * takes 8 hours and a long one a week. Anything shorter is a rest under the stamina rules only.
 */
export async function restForParty(
  kit: Toolkit,
  actor: Actor,
  kind: "short" | "long",
  hours: number,
) {
  if (game.settings.get("dnd5e", "restVariant") !== "gritty") return takeRest(actor, kind, hours);
  if (hours >= GRITTY_HOURS.short)
    return takeRest(actor, hours >= GRITTY_HOURS.long ? "long" : "short", hours);
  return Boolean(await kit.perform(actor, { steps: [{ action: kit.restFor(hours) }] }));
}

export async function takeRest(actor: Actor, kind: "short" | "long", hours: number) {
  const config = { duration: hours * 60, dialog: false, autoHD: false };
  // The party rests together, so no single member advances world time or the bastion turn.
  const alone = { advanceTime: false, advanceBastionTurn: false };
  return Boolean(await as5e(actor)[`${kind}Rest`]({ ...config, ...alone }));
}

/** How much hit dice could restore, once the rest that is under way has been taken. */
function roomToHeal(kit: Toolkit, state: ActorState | null, rest?: Action): number {
  if (!state) return 0;
  const heal = kit.fromHitDice(state.sheet, state.shown.max, state.status.maxHp);
  if (kit.refusalOf(state, heal)) return 0;
  const { character } = rest ? apply(state.character, rest) : state;
  const healed = apply(character, heal).events.find((event) => event.type === "healed");
  return healed ? healed.hpRestored + healed.staminaRestored : 0;
}

function recordHitDie(
  kit: Toolkit,
  actor: Actor,
  rolls: Roll[],
  updates: { actor: Changes; class: Changes },
): void {
  const state = kit.standingOf(actor);
  if (kit.writtenAt(updates.actor, VALUE) === undefined || !state) return;
  const total = rolls.reduce((sum, roll) => sum + (roll.total ?? 0), 0);
  const adjusted = as5e(actor).calculateDamage([{ type: "healing", value: total }], {
    invertHealing: false,
  });
  const amount = Math.max(0, adjusted ? adjusted.amount : total);

  const _id = classRolledFor(actor, rolls);
  const used = kit.refilledBy(actor, updates.actor, _id ? [{ ...updates.class, _id }] : []);
  const steps = [{ action: kit.fromHitDice(state.sheet, amount, 1) }];
  kit.record(actor, updates.actor, { steps, used, note: kit.t("dnd5e.hitDie") });
}

/**
 * The id of the class whose hit die was rolled. `dnd5e.rollHitDie` does not name it, so this picks
 * as dnd5e does: the first class with a die of that size left.
 */
function classRolledFor(actor: Actor, rolls: Roll[]): string | undefined {
  const size = /d\d+/.exec(rolls[0]?.formula ?? "")?.[0];
  const classes = as5e(actor).items.filter(({ type, system: { hd, levels = 0 } }) => {
    return type === "class" && hd?.denomination === size && (hd?.spent ?? 0) < levels;
  });
  return classes[0]?.id;
}
