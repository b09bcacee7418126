import { refusalOf } from "../commands/actions.js";
import { performOrWarn, planFor } from "../commands/perform.js";
import { share } from "../commands/shared-work.js";
import { standingOf } from "../commands/standing.js";
import { ID } from "../host/id.js";

const TYPE = `${ID}.hardGround`;

interface TokenEvent {
  token: TokenDocument;
  /** `null` when the region came to the token, as when it is first drawn. */
  movement?: { id?: string } | null;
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
        if (movement === null || !token.actor) return;
        // Every client has come as far in the actor's log when it hears of the same move.
        const move = movement?.id ?? standingOf(token.actor)?.history.log.entries.at(-1)?.id;
        exert(this as HardGround, token, `move ${move}`);
      },
      async tokenTurnStart(this: unknown, { data }: RegionDocument.RegionEvent) {
        const { token, combat, round, skipped } = data as TokenEvent;
        if (!skipped) exert(this as HardGround, token, `${combat?.id} ${round}`);
      },
    };
  }

  function exert(
    { handledWell, behavior }: HardGround,
    { actor }: TokenDocument,
    event: string,
  ): void {
    if (!actor) return;
    const id = `ground ${behavior?.id} ${event}`;
    const action = { type: "exert", handledWell } as const;
    share(actor, id, () => {
      const standing = standingOf(actor);
      if (!standing || refusalOf(standing, action)) return undefined;
      return performOrWarn(actor, planFor(actor, action, { id, once: true }));
    });
  }

  Object.assign(CONFIG.RegionBehavior.dataModels, { [TYPE]: HardGround });
  Object.assign(CONFIG.RegionBehavior.typeIcons, { [TYPE]: "fa-solid fa-mountain" });
}
