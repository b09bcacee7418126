import { actorMethod, wrap } from "../foundry/wrap.js";
import { system } from "../systems/active.js";
import { cover, uncover } from "./overlay.js";
import { standingOf } from "./standing.js";
import { remember } from "./unrecorded.js";

/** Shows the rules' hit points wherever they are not the system's. No hook follows preparation. */
export function installPreparedData(): void {
  wrap<Actor, [], void>(actorMethod("prepareData"), function (wrapped) {
    uncover(this);
    wrapped();
    const standing = standingOf(this);
    remember(this, standing);
    if (!standing) return;
    const { status, creature } = standing;
    if (status.ruleset !== "buffer" && status.hp === creature.hp) return;
    const { target, values } = system.overlay(this, status);
    cover(this, target, values);
  });
}
