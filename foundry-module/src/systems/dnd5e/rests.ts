// Short and long rests, and hit dice.

import { type Action, apply } from "stamina-engine/slim";
import type { Changes, Standing, Toolkit } from "../../toolkit.js";
import { as5e, type RestConfig, type RestResult, TEMPMAX, VALUE } from "./types.js";

/** The system spends a die by itself only while this much is missing. */
const DEFAULT_THRESHOLD = 3;

export function installRests(kit: Toolkit): void {
  const actionFor = ({ type, duration }: RestConfig): Action =>
    type === "long" ? { type: "sleep" } : kit.restFor(duration / 60);

  /** The rest that each actor has begun and not yet finished. */
  const resting = new WeakMap<Actor, Action>();
  for (const hook of ["dnd5e.shortRest", "dnd5e.longRest"] as const) {
    Hooks.on(hook, (actor, config) => {
      resting.set(actor, actionFor(config));
    });
  }
  Hooks.on("dnd5e.preRestCompleted", (actor, result, config) => {
    resting.delete(actor);
    recordRest(kit, actor, result, actionFor(config));
  });

  // The system goes on until the hit points are full, which wounds or a cap may never let them be.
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

  Hooks.on("dnd5e.preRollHitDie", ({ subject, modifyHitPoints }) => {
    const standing = modifyHitPoints !== false && kit.standingOf(subject as Actor);
    if (!standing || roomToHeal(kit, standing) > 0) return true;
    kit.warn(kit.t("dnd5e.hitDieKept"));
    return false;
  });
  Hooks.on("dnd5e.rollHitDie", (rolls, { subject, updates }) =>
    recordHitDie(kit, subject, rolls, updates),
  );
}

export async function takeRest(actor: Actor, kind: "short" | "long", hours: number) {
  const config = { duration: hours * 60, dialog: false, autoHD: false };
  // The whole party rests at once, so no one member moves the clock or the bastions.
  const alone = { advanceTime: false, advanceBastionTurn: false };
  return Boolean(await as5e(actor)[`${kind}Rest`]({ ...config, ...alone }));
}

/** How much healing without dice could restore, once the rest that is under way has been taken. */
function roomToHeal(kit: Toolkit, standing: Standing | null, rest?: Action): number {
  if (!standing) return 0;
  const heal: Action = { type: "heal", amount: standing.shown.max };
  if (kit.refusalOf(standing, heal)) return 0;
  const { character } = rest ? apply(standing.character, rest) : standing;
  const healed = apply(character, heal).events.find((event) => event.type === "healed");
  return healed ? healed.hpRestored + healed.staminaRestored : 0;
}

function recordHitDie(
  kit: Toolkit,
  actor: Actor,
  rolls: Roll[],
  updates: { actor: Changes; class: Changes },
): void {
  if (kit.writtenAt(updates.actor, VALUE) === undefined || !kit.standingOf(actor)) return;
  const total = rolls.reduce((sum, roll) => sum + (roll.total ?? 0), 0);
  const adjusted = as5e(actor).calculateDamage([{ type: "healing", value: total }], {
    invertHealing: false,
  });
  const amount = Math.max(0, adjusted ? adjusted.amount : total);

  const _id = classRolledFor(actor, rolls);
  const used = kit.refilledBy(actor, updates.actor, _id ? [{ ...updates.class, _id }] : []);
  const steps = [{ action: { type: "heal", amount } as const, unpaired: true }];
  kit.record(actor, updates.actor, { steps, used, note: kit.t("dnd5e.hitDie") });
}

/** The hook does not name the class. The system takes the first with a die of that size left. */
function classRolledFor(actor: Actor, rolls: Roll[]): string | undefined {
  const size = /d\d+/.exec(rolls[0]?.formula ?? "")?.[0];
  const classes = as5e(actor).items.filter(({ type, system: { hd, levels = 0 } }) => {
    return type === "class" && hd?.denomination === size && (hd?.spent ?? 0) < levels;
  });
  return classes[0]?.id;
}

function recordRest(kit: Toolkit, actor: Actor, result: RestResult, rest: Action): void {
  const standing = kit.standingOf(actor);
  if (!standing) return;
  const { updateData, updateItems, longRest } = result;
  const tempmax = Number(kit.storedValue(actor, TEMPMAX) ?? 0);
  const raises = (kit.numberAt(updateData, TEMPMAX) ?? tempmax) - tempmax;
  const offered = Math.max(0, (kit.numberAt(updateData, VALUE) ?? 0) - standing.shown.value);
  kit.record(actor, updateData, {
    steps: [{ action: rest }, ...kit.refill(standing, updateData, raises)],
    used: kit.refilledBy(actor, updateData, updateItems),
    raises,
    note: kit.t(longRest ? "rest.long" : "rest.short"),
  });
  // The system's own card must say what the rules restored.
  const restored = Math.max(0, (kit.numberAt(updateData, VALUE) ?? 0) - standing.shown.value);
  result.dhp += restored - offered;
  result.deltas.hitPoints = result.dhp;
}
