// Follows dnd5e's polymorph. It wraps methods, because no hook fires when an unlinked token changes
// shape, or after an actor has changed back.

import type { Changes, Toolkit, UpdateKind } from "../../toolkit.js";
import { as5e, VALUE } from "./types.js";

/**
 * Whether an actor is in a shape that kept its hit points or only changed its looks. Such a shape
 * is the same character as the one beneath it.
 */
export function keepsHitPoints(actor: Actor): boolean {
  const { isPolymorphed, transformOptions } = as5e(actor).flags?.dnd5e ?? {};
  const keep = (isPolymorphed && transformOptions?.keep) || [];
  return keep.includes("hp") || keep.includes("self");
}

/** The name of the shape whose log is in use, or "" for the actor's own. */
export function formOf(kit: Toolkit, actor: Actor): string {
  const { isPolymorphed, previousActorIds } = as5e(actor).flags?.dnd5e ?? {};
  if (!isPolymorphed) return "";
  const depth = previousActorIds?.length ?? 0;
  if (!keepsHitPoints(actor)) return `form ${depth}`;
  return depth > 1 ? (kit.choicesOf(actor).shapeBeneath ?? "") : "";
}

/**
 * The actor that a character is played as now: its latest shape, or else the original. A shape that
 * a player has left stays in the world, since players cannot delete it, but loses `isPolymorphed`.
 */
export function presentShape(actor: Actor): Actor {
  const flagsOf = (one: Actor) => as5e(one).flags?.dnd5e ?? {};
  const original = game.actors.get(flagsOf(actor).originalActor ?? "") ?? actor;
  const depthOf = (one: Actor) => flagsOf(one).previousActorIds?.length ?? 0;
  const shapes = game.actors.filter(
    (one) => Boolean(flagsOf(one).isPolymorphed) && flagsOf(one).originalActor === original.id,
  );
  return shapes.sort((a, b) => depthOf(a) - depthOf(b)).at(-1) ?? original;
}

export function polymorph(kit: Toolkit) {
  /**
   * The ids of the originals to which dnd5e is now copying a shape's hit points. That value is
   * dropped from the update, and `kit.carryOver` gives them the shape's whole state.
   */
  const returning = new Set<string | null | undefined>();

  function kindOf(actor: Actor, changes: Changes): UpdateKind | undefined {
    // An unlinked token takes its new shape in one update of all its data.
    const depth = (data: Changes) =>
      Object(kit.writtenAt(data, "flags.dnd5e.previousActorIds")).length ?? 0;
    return depth(changes) > depth(actor._source as Changes) ? "replace" : undefined;
  }

  function install(): void {
    kit.wrapActor<[Changes, ...unknown[]], unknown>("_preUpdate", function (wrapped, ...args) {
      if (returning.has(this.id) && kit.standingOf(this)) kit.drop(args[0], VALUE);
      return wrapped(...args);
    });

    kit.wrapActor<[source: Actor, ...rest: unknown[]], Promise<unknown>>(
      "transformInto",
      async function (wrapped, source, ...rest) {
        const form = this.isOwner && kit.standingOf(this)?.creature.form;
        if (form) await kit.saveChoice(this, { shapeBeneath: form });
        // dnd5e copies the prepared maximum into stored data, so it must not see the raised one.
        return kit.withSystemNumbers(this, () => wrapped(source, ...rest));
      },
    );

    kit.wrapActor<unknown[], Promise<Actor | TokenDocument | null | undefined>>(
      "revertOriginalForm",
      async function (wrapped, ...args) {
        const { originalActor, transformOptions } = as5e(this).flags.dnd5e ?? {};
        const shape = transformOptions?.keep?.includes("hp") && kit.standingOf(this);
        if (!shape) return wrapped(...args);
        returning.add(originalActor);
        const result = await wrapped(...args).finally(() => returning.delete(originalActor));
        const original = result && ("actorLink" in result ? result.actor : result);
        if (original && kit.standingOf(original)) await kit.carryOver(shape, original);
        return result;
      },
    );
  }

  return { kindOf, install };
}
