import { lentTo } from "../actor/condition-effect.js";
import { type ActorState, stateOf, whilePreparing } from "../actor/state.js";
import { actorMethod, system } from "../adapter/adapter.js";
import { summingBonuses } from "../adapter/bonuses.js";
import { ownHp } from "../adapter/creature.js";
import { cover, type Layer, uncover } from "../foundry/overlay.js";
import { wrap } from "../foundry/wrap.js";
import { additionOf } from "../log/hit-points.js";

/**
 * Puts the total and its maximum into an actor's prepared data wherever they differ from the
 * system's. It wraps `prepareData`, since no hook follows that.
 */
export function installPreparedData(): void {
  wrap<Actor, [], void>(actorMethod("prepareData"), function (wrapped) {
    whilePreparing(this, () => {
      uncover(this);
      summingBonuses(this, wrapped);
      const state = stateOf(this);
      const layers = state ? layersFor(this, state) : [];
      if (layers.length > 0) cover(this, layers);
    });
  });
  if (system().conditions?.lendsStatuses) return;
  wrap<Actor, unknown[], void>(actorMethod("applyActiveEffects"), function (wrapped, ...args) {
    wrapped(...args);
    for (const id of lentTo(this).statuses) this.statuses?.add(id);
  });
}

function layersFor(actor: Actor, state: ActorState): Layer[] {
  const { status, creature, shown } = state;
  const [layers, addition]: [Layer[], number] = [[], additionOf(state)];
  if (shown.value !== ownHp(creature) || addition !== 0) {
    const maxHp = creature.sheet.hitPoints + addition;
    layers.push(system().overlay(actor, { ...status, hp: shown.value, maxHp }));
  }
  // After an overlap, the stored temporary hit points are wrong until the actor is synced.
  const { temp } = system().paths;
  if (temp && status.tempHp !== creature.temp)
    layers.push({ target: actor, values: { [temp]: status.tempHp } });
  return layers;
}
