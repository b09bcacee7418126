// Polymorph. An unlinked token changes shape with no hook, and no hook follows the way back.

import { flagChanges } from "../../actor/ledger.js";
import { withSystemNumbers } from "../../actor/overlay.js";
import { standingOf } from "../../actor/standing.js";
import { update } from "../../foundry/changes.js";
import { t } from "../../foundry/text.js";
import { actorMethod, wrap } from "../../foundry/wrap.js";
import { overflowOf } from "../../play/history.js";
import { performOrWarn } from "../../play/perform.js";
import { as5e } from "./types.js";

/** Ids of the actors to which the system is copying a form's hit points back. */
const returning = new Set<string | null | undefined>();

export const isReturning = (actor: Actor): boolean => returning.has(actor.id);

/** A shape that keeps the original's hit points is the same character with another sheet. */
export function formOf(actor: Actor): string {
  const { isPolymorphed, transformOptions, previousActorIds } = as5e(actor).flags?.dnd5e ?? {};
  const ownHitPoints = isPolymorphed && !transformOptions?.keep?.includes("hp");
  return ownHitPoints ? `form ${previousActorIds?.length ?? 0}` : "";
}

export function installForms(): void {
  // The system copies prepared hit points into stored data, so it must see its own.
  wrap<Actor, [source: Actor, ...rest: unknown[]], Promise<unknown>>(
    actorMethod("transformInto"),
    function (wrapped, source, ...rest) {
      const transform = () => withSystemNumbers(source, () => wrapped(source, ...rest));
      return withSystemNumbers(this, transform);
    },
  );

  wrap<Actor, unknown[], Promise<Actor | TokenDocument | null | undefined>>(
    actorMethod("revertOriginalForm"),
    async function (wrapped, ...args) {
      const form = standingOf(this);
      const originalId = as5e(this).flags.dnd5e?.originalActor;
      returning.add(originalId);
      const result = await withSystemNumbers(this, () => wrapped(...args)).finally(() =>
        returning.delete(originalId),
      );
      const original = result && ("actorLink" in result ? result.actor : result);
      if (!form?.saved || !original) return result;

      if (form.creature.form === "") {
        await update(original, flagChanges({ ledgers: form.flags.ledgers }));
        return result;
      }
      const amount = overflowOf(form.ledger);
      if (amount === 0) return result;
      // The whole hit has had its concentration check.
      const steps = [{ action: { type: "damage", amount } as const }];
      await performOrWarn(original, { steps, note: t("dnd5e.overflow"), quiet: true });
      return result;
    },
  );
}
