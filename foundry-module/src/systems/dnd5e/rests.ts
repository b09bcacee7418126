// Short and long rests, and hit dice.

import { type Action, apply, status } from "stamina-engine/slim";
import { markUpdate } from "../../actor/intercept.js";
import { type Standing, standingOf } from "../../actor/standing.js";
import { take, valueAt } from "../../foundry/changes.js";
import { t, warn } from "../../foundry/text.js";
import { actorMethod, wrap } from "../../foundry/wrap.js";
import { refusalOf } from "../../play/actions.js";
import { changesTo } from "../../play/resources.js";
import { markRecovery, refill, restFor } from "../../play/rests.js";
import { as5e, HP, type RestConfig, type RestResult } from "./types.js";

const VALUE = `${HP}.value`;
/** The system spends a die by itself only while this much is missing. */
const DEFAULT_THRESHOLD = 3;

/** The rest that each actor has begun and not yet finished. */
const resting = new WeakMap<Actor, Action>();

const actionFor = ({ type, duration }: RestConfig): Action =>
  type === "long" ? { type: "sleep" } : restFor(duration / 60);

export function installRests(): void {
  for (const hook of ["dnd5e.shortRest", "dnd5e.longRest"] as const) {
    Hooks.on(hook, (actor, config) => {
      resting.set(actor, actionFor(config));
    });
  }
  Hooks.on("dnd5e.preRestCompleted", onRest);

  // The system goes by the hit points, and under `buffer` hit dice restore only stamina.
  wrap<Actor, [options?: { threshold?: number }], Promise<number | undefined>>(
    actorMethod("autoSpendHitDice"),
    async function (wrapped, options = {}) {
      if (standingOf(this)?.status.ruleset !== "buffer") return wrapped(options);
      const worthADie = Math.max(1, options.threshold ?? DEFAULT_THRESHOLD);
      let spent = 0;
      while (staminaMissingAfterRest(this) >= worthADie && (await as5e(this).rollHitDie())) spent++;
      return spent;
    },
  );

  // Spending hit dice automatically stops only at full hit points, which they may never bring.
  Hooks.on("dnd5e.preRollHitDie", ({ subject, modifyHitPoints }) => {
    const standing = modifyHitPoints !== false && standingOf(subject as Actor);
    if (!standing || canBeHealed(standing)) return true;
    warn(t("dnd5e.hitDieKept"));
    return false;
  });

  Hooks.on("dnd5e.rollHitDie", (rolls, { subject: actor, updates }) => {
    if (!(VALUE in updates.actor) || !standingOf(actor)) return;
    const total = rolls.reduce((sum, roll) => sum + (roll.total ?? 0), 0);
    const healing = [{ type: "healing", value: total }];
    const adjusted = as5e(actor).calculateDamage(healing, { invertHealing: false });
    const amount = Math.max(0, adjusted ? adjusted.amount : total);

    const { [VALUE]: _hp, ...spent } = updates.actor;
    const used = changesTo(actor, spent);
    const item = classRolledFor(actor, rolls);
    if (item && "system.hd.spent" in updates.class) {
      used.push({ item, path: "system.hd.spent", by: 1 });
    }
    const steps = [{ action: { type: "heal", amount } as const }];
    markUpdate(updates.actor, { steps, used, note: t("dnd5e.hitDie") });
  });
}

function staminaMissingAfterRest(actor: Actor): number {
  const [standing, rest] = [standingOf(actor), resting.get(actor)];
  if (!standing || (rest && refusalOf(standing, rest))) return 0;
  const { character } = standing.ledger;
  const { stamina, maxStamina } = status(rest ? apply(character, rest).character : character);
  return (maxStamina ?? 0) - (stamina ?? 0);
}

function canBeHealed(standing: Standing): boolean {
  const action: Action = { type: "heal", amount: 1 };
  if (refusalOf(standing, action)) return false;
  return apply(standing.ledger.character, action).events.some(({ type }) => type === "changed");
}

/** The hook does not name the class. The system takes the first with a die of that size left. */
function classRolledFor(actor: Actor, rolls: Roll[]): string | undefined {
  const size = /d\d+/.exec(rolls[0]?.formula ?? "")?.[0];
  const classes = as5e(actor).items.filter(({ type, system: { hd, levels = 0 } }) => {
    return type === "class" && hd?.denomination === size && (hd?.spent ?? 0) < levels;
  });
  return classes[0]?.id;
}

function onRest(actor: Actor, result: RestResult, config: RestConfig): void {
  resting.delete(actor);
  const standing = standingOf(actor);
  if (!standing) return;
  const { status: now } = standing;
  const { updateData, updateItems, longRest } = result;
  const hp = Math.max(now.hp, Number(valueAt(updateData, VALUE) ?? now.hp));
  // A long rest's keys are nested by now, and a short one's are dotted.
  delete updateData[VALUE];
  take(updateData, VALUE);

  if (now.ruleset === "buffer") {
    // Hit points stay as they are, and the system's own card must not say otherwise.
    result.dhp -= hp - now.hp;
    result.deltas.hitPoints = result.dhp;
  }
  const note = t(longRest ? "rest.long" : "rest.short");
  markRecovery(
    actor,
    updateData,
    { steps: [{ action: actionFor(config) }, ...refill(standing, hp)], note },
    updateItems,
  );
}
