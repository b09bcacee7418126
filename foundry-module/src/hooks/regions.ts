// The region behaviours for hard ground, a road and a wilderness. They charge whoever a token stands
// for: by the turn in combat, and otherwise by distance.

import { stateOf } from "../actor/state.js";
import { isInFight } from "../foundry/actors.js";
import { ID } from "../foundry/id.js";
import { isAloft, type Movement } from "../foundry/movement.js";
import { type Ground, type GroundKind, groundOf, groundUnder } from "../party/ground.js";
import { actorsOf } from "../party/party.js";
import { endWalk, walk } from "../party/walk.js";
import { refusalOf } from "../write/actions.js";
import { performOrWarn } from "../write/perform.js";
import { planFor } from "../write/plan.js";
import { doOnce } from "../write/shared-work.js";

/** The behaviour that an event is for. */
interface Listener {
  behavior: RegionBehavior | null;
  scene: Scene | null;
}

interface TokenEvent {
  token: TokenDocument;
  /**
   * The token's move. It is `null` when the region came to the token, as when it is first drawn.
   */
  movement?: Movement | null;
  combat?: Combat;
  round?: number;
  skipped?: boolean;
}

const playing = (token: TokenDocument): Actor[] => actorsOf(token).filter(stateOf);

function exert({ poorly, behavior }: Ground, token: TokenDocument, event: string): void {
  const id = `ground ${behavior.id} ${event}`;
  const action = { type: "exert", handledWell: !poorly } as const;
  for (const actor of playing(token)) {
    doOnce(actor, id, () => {
      const state = stateOf(actor);
      if (!state || refusalOf(state, action)) return undefined;
      return performOrWarn(actor, planFor(actor, action, { id, once: true }));
    });
  }
}

function onEnter({ behavior, scene }: Listener, { token, movement }: TokenEvent): void {
  const end = movement?.passed.waypoints.at(-1);
  if (!scene || !movement || !end || !isInFight(token)) return;
  const ground = groundUnder(groundOf(scene), token, isAloft(end.action), end);
  if (ground?.behavior === behavior) exert(ground, token, `move ${movement.id}`);
}

function onTurn(
  { behavior, scene }: Listener,
  { token, combat, round, skipped }: TokenEvent,
): void {
  if (!scene || skipped) return;
  // Only a flyer stays in the air between turns. Whoever jumped or teleported here has landed.
  const ground = groundUnder(groundOf(scene), token, token.movementAction === "fly");
  if (ground?.behavior === behavior) exert(ground, token, `${combat?.id} ${round}`);
}

function onMove(_listener: Listener, { token, movement }: TokenEvent): void {
  if (isInFight(token)) endWalk(token);
  else if (movement) walk(token, playing(token), movement);
}

const handler = (handle: (listener: Listener, event: TokenEvent) => void) =>
  async function (this: unknown, { data }: RegionDocument.RegionEvent) {
    handle(this as Listener, data as TokenEvent);
  };

type Schema = foundry.data.fields.DataSchema;

function register(kind: GroundKind, icon: string, schema: () => Schema, events: object = {}): void {
  class Behavior extends foundry.data.regionBehaviors.RegionBehaviorType<Schema> {
    static override LOCALIZATION_PREFIXES = [`STAMINA.Module.${kind}`];

    static override defineSchema() {
      return schema();
    }

    static override events = {
      ...events,
      tokenMoveIn: handler(onMove),
      tokenMoveWithin: handler(onMove),
      tokenMoveOut: handler(onMove),
    };
  }

  Object.assign(CONFIG.RegionBehavior.dataModels, { [`${ID}.${kind}`]: Behavior });
  Object.assign(CONFIG.RegionBehavior.typeIcons, { [`${ID}.${kind}`]: `fa-solid ${icon}` });
}

export function installRegions(): void {
  const { BooleanField, NumberField } = foundry.data.fields;
  const optional = () => new NumberField({ nullable: true, initial: null, positive: true });
  const easy = () => ({ hours: optional() });
  const hard = () => ({
    handledWell: new BooleanField({ initial: true }),
    tiresFlyers: new BooleanField(),
    hours: optional(),
    distance: optional(),
  });
  const inCombat = { tokenEnter: handler(onEnter), tokenTurnStart: handler(onTurn) };
  register("hardGround", "fa-mountain", hard, inCombat);
  register("road", "fa-road", easy);
  register("wilderness", "fa-tree", easy);
}
