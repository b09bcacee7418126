// Polymorph. An unlinked token changes shape with no hook, and no hook follows the way back.

import { status } from "stamina-engine/slim";
import { ledgerChanges } from "../../actor/ledger.js";
import { withSystemNumbers } from "../../actor/overlay.js";
import { type Standing, standingOf } from "../../actor/standing.js";
import { update } from "../../foundry/changes.js";
import { ID } from "../../foundry/id.js";
import { t } from "../../foundry/text.js";
import { actorMethod, wrap } from "../../foundry/wrap.js";
import { overflowOf } from "../../play/history.js";
import { performOrWarn } from "../../play/perform.js";
import type { WriteOptions } from "../../play/writer.js";
import type { UpdateKind } from "../adapter.js";
import { as5e, HP } from "./types.js";

/** By id, the actors to which the system is copying a form's hit points back. */
const returning = new Map<string | null | undefined, UpdateKind>();

export const returnKind = (actor: Actor): UpdateKind | undefined => returning.get(actor.id);

/** A shape that keeps the original's hit points, or only looks different, is the same character. */
export function formOf(actor: Actor): string {
  const { isPolymorphed, transformOptions, previousActorIds } = as5e(actor).flags?.dnd5e ?? {};
  const [keep, depth] = [transformOptions?.keep ?? [], previousActorIds?.length ?? 0];
  // A disguise on top of another shape may have that shape's hit points.
  const same = keep.includes("hp") || (keep.includes("self") && depth <= 1);
  return isPolymorphed && !same ? `form ${depth}` : "";
}

/** Gives the original all that happened to it in its other shape, in one update. */
async function handBack({ saved, flags, ledger, creature }: Standing, original: Actor) {
  const own = standingOf(original);
  if (!own || (!saved && own.creature.hp === creature.hp)) return;
  const ours: WriteOptions = { was: own.saved ? status(own.saved.character) : own.status };
  await update(
    original,
    { [`${HP}.value`]: creature.hp, ...ledgerChanges(flags, ledger) },
    { [ID]: ours, dnd5e: { concentrationCheck: false } },
  );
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
      const same = form?.creature.form === "";
      returning.set(originalId, same ? "resize" : "replace");
      const result = await withSystemNumbers(this, () => wrapped(...args)).finally(() =>
        returning.delete(originalId),
      );
      const original = result && ("actorLink" in result ? result.actor : result);
      if (!form || !original) return result;

      if (same) {
        await handBack(form, original);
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
