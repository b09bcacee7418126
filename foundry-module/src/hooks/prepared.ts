import { actorMethod, system } from "../commands/adapter.js";
import { lentTo } from "../commands/attached.js";
import { summingBonuses } from "../commands/bonuses.js";
import { ownHp } from "../commands/creature.js";
import { type Standing, standingOf, whilePreparing } from "../commands/standing.js";
import { cover, type Layer, uncover } from "../host/overlay.js";
import { wrap } from "../host/wrap.js";
import { additionOf } from "../model/number.js";

/** Shows the one number and its maximum wherever they are not the system's. No hook follows preparation. */
export function installPreparedData(): void {
  wrap<Actor, [], void>(actorMethod("prepareData"), function (wrapped) {
    whilePreparing(this, () => {
      uncover(this);
      summingBonuses(this, wrapped);
      const standing = standingOf(this);
      const layers = standing ? layersFor(this, standing) : [];
      if (layers.length > 0) cover(this, layers);
    });
  });
  if (system().conditions?.lendsStatuses) return;
  wrap<Actor, unknown[], void>(actorMethod("applyActiveEffects"), function (wrapped, ...args) {
    wrapped(...args);
    for (const id of lentTo(this).statuses) this.statuses?.add(id);
  });
}

function layersFor(actor: Actor, standing: Standing): Layer[] {
  const { status, creature, shown } = standing;
  const [layers, addition]: [Layer[], number] = [[], additionOf(standing)];
  if (shown.value !== ownHp(creature) || addition !== 0) {
    const maxHp = creature.sheet.hitPoints + addition;
    layers.push(system().overlay(actor, { ...status, hp: shown.value, maxHp }));
  }
  // After an overlap the stored ones are wrong for a moment.
  const { temp } = system().paths;
  if (temp && status.tempHp !== creature.temp)
    layers.push({ target: actor, values: { [temp]: status.tempHp } });
  return layers;
}
