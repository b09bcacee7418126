import { standingOf } from "../actor/standing.js";
import { ID } from "../foundry/id.js";
import { refusalOf } from "./actions.js";
import { isWriter } from "./dispatch.js";
import { performOrWarn, planFor } from "./perform.js";

const TYPE = `${ID}.hardGround`;

interface TokenEvent {
  token: TokenDocument;
  /** `null` when the region came to the token, as when it is first drawn. */
  movement?: object | null;
  combat?: Combat;
  round?: number;
  skipped?: boolean;
}

/** A region behaviour that exerts a token when it enters and on each of its turns there. */
export function installHardGround(): void {
  const schema = () => ({ handledWell: new foundry.data.fields.BooleanField({ initial: true }) });

  class HardGround extends foundry.data.regionBehaviors.RegionBehaviorType<
    ReturnType<typeof schema>
  > {
    static override LOCALIZATION_PREFIXES = ["STAMINA.Module.hardGround"];

    static override defineSchema() {
      return schema();
    }

    static override events = {
      async tokenEnter(this: unknown, { data }: RegionDocument.RegionEvent) {
        const { token, movement } = data as TokenEvent;
        if (movement !== null) await exert(this as HardGround, token);
      },
      async tokenTurnStart(this: unknown, { data }: RegionDocument.RegionEvent) {
        const { token, combat, round, skipped } = data as TokenEvent;
        const ground = this as HardGround;
        const id = `ground ${ground.behavior?.id} ${combat?.id} ${round}`;
        if (!skipped) await exert(ground, token, id);
      },
    };
  }

  // Region events reach every client.
  async function exert({ handledWell }: HardGround, { actor }: TokenDocument, id?: string) {
    const standing = actor && isWriter(actor) && standingOf(actor);
    const action = { type: "exert", handledWell } as const;
    if (!standing || refusalOf(standing, action)) return;
    await performOrWarn(actor, planFor(actor, action, id ? { id } : {}));
  }

  Object.assign(CONFIG.RegionBehavior.dataModels, { [TYPE]: HardGround });
  Object.assign(CONFIG.RegionBehavior.typeIcons, { [TYPE]: "fa-solid fa-mountain" });
}
