// The region behaviour for hard ground. It exerts whoever a token stands for: by the turn in
// combat, and otherwise by distance.

import { hardships, LONGEST_MARCH } from "stamina-ui/text";
import { stateOf } from "../actor/state.js";
import { isInFight } from "../foundry/actors.js";
import { asId, ID } from "../foundry/id.js";
import { type Movement, spacesInside } from "../foundry/movement.js";
import { hasSeenEntry } from "../foundry/seen-entries.js";
import { march } from "../party/march.js";
import { Odometer } from "../party/odometer.js";
import { actorsOf } from "../party/party.js";
import { refusalOf } from "../write/actions.js";
import { performOrWarn } from "../write/perform.js";
import { planFor } from "../write/plan.js";
import { doOnce } from "../write/shared-work.js";

const TYPE = `${ID}.hardGround`;

/** Matches the usual names for the units of a travel map. A scene's units are free text. */
const LONG_UNITS = /^(mi|km|kilom|league|hex)/i;
/** The spaces in a round's walk on a battle map. */
const SPACES_IN_A_ROUND = 6;

interface Ground {
  handledWell: boolean;
  /** The distance that one hardship pays for, in the scene's units. */
  distance: number | null | undefined;
  behavior: RegionBehavior | null;
  region: RegionDocument | null;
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

function exert({ handledWell, behavior }: Ground, token: TokenDocument, event: string): void {
  const id = `ground ${behavior?.id} ${event}`;
  const action = { type: "exert", handledWell } as const;
  for (const actor of playing(token)) {
    doOnce(actor, id, () => {
      const state = stateOf(actor);
      if (!state || refusalOf(state, action)) return undefined;
      return performOrWarn(actor, planFor(actor, action, { id, once: true }));
    });
  }
}

/** The spaces that one hardship pays for. */
function stretchOf({ distance }: Ground, grid: Scene["grid"]): number {
  if (distance) return distance / grid.distance;
  return LONG_UNITS.test(grid.units.trim()) ? 1 : SPACES_IN_A_ROUND;
}

/**
 * Each token's stay in each region. Foundry can fire several events for one move, so the last
 * move's id is kept.
 */
const stays = new Map<string, { move: string; odometer: Odometer }>();

function walk(ground: Ground, { token, movement }: TokenEvent): void {
  const { behavior, region, scene, handledWell } = ground;
  if (!movement || !region || !scene) return;
  const key = `${behavior?.uuid} ${token.id}`;
  const stay = stays.get(key);
  if (isInFight(token)) return void stays.delete(key);
  if (stay?.move === movement.id) return;

  const stretch = stretchOf(ground, scene.grid);
  const wasInside = token.testInsideRegion(region, movement.origin);
  // A token that was inside already has paid for the space that it stands on.
  const odometer = wasInside ? (stay?.odometer ?? new Odometer(stretch - 1)) : new Odometer(0);
  stays.set(key, { move: movement.id, odometer });

  const actors = playing(token);
  const id = `ground ${behavior?.id} move ${movement.id}`;
  const charged = (move: string) => actors.some((actor) => hasSeenEntry(actor, asId(move)));
  const spaces = spacesInside(token, region, scene.grid, movement);
  const legs = Math.min(odometer.walk(id, spaces, stretch, charged), LONGEST_MARCH);
  if (legs === 0) return;

  const unit = stretch === 1 && scene.grid.isHexagonal ? "hex" : "stretch";
  const walkers = actors.map((actor) => ({ actor, handledWell }));
  let begun: Promise<unknown> | undefined;
  for (const actor of actors) {
    doOnce(
      actor,
      id,
      () => (begun ??= march(walkers, { stages: hardships(legs), unit, sharedId: id })),
    );
  }
}

export function installHardGround(): void {
  const { BooleanField, NumberField } = foundry.data.fields;
  const schema = () => ({
    handledWell: new BooleanField({ initial: true }),
    distance: new NumberField({ nullable: true, initial: null, positive: true }),
  });
  const on = (handle: (ground: Ground, event: TokenEvent) => void) =>
    async function (this: unknown, { data }: RegionDocument.RegionEvent) {
      handle(this as Ground, data as TokenEvent);
    };

  class HardGround extends foundry.data.regionBehaviors.RegionBehaviorType<
    ReturnType<typeof schema>
  > {
    static override LOCALIZATION_PREFIXES = ["STAMINA.Module.hardGround"];

    static override defineSchema() {
      return schema();
    }

    static override events = {
      tokenEnter: on((ground, { token, movement }) => {
        if (movement && isInFight(token)) exert(ground, token, `move ${movement.id}`);
      }),
      tokenTurnStart: on((ground, { token, combat, round, skipped }) => {
        if (!skipped) exert(ground, token, `${combat?.id} ${round}`);
      }),
      tokenMoveIn: on(walk),
      tokenMoveWithin: on(walk),
      tokenMoveOut: on(walk),
    };
  }

  Object.assign(CONFIG.RegionBehavior.dataModels, { [TYPE]: HardGround });
  Object.assign(CONFIG.RegionBehavior.typeIcons, { [TYPE]: "fa-solid fa-mountain" });
}
