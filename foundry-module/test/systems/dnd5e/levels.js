// Gaining a level, by the calls that dnd5e's window makes. A browser can load this too.

export const classOf = (actor) => actor.itemTypes.class[0];

/**
 * Opens the advancement manager, which works on a clone. The function that this resolves to finishes:
 * it writes the whole clone and all of its items at once.
 */
export async function beginLevelUp(actor, rolled) {
  const clone = actor.clone({}, { keepId: true });
  const level = classOf(clone).system.levels + 1;
  await classOf(clone).advancement.byType.HitPoints[0].apply(level, { [level]: rolled });
  classOf(clone).updateSource({ "system.levels": level });
  const { items, ...data } = clone.toObject();
  const [options, whole] = [{ isAdvancement: true }, { diff: false, recursive: false }];
  if ("performBulkUpdate" in actor) {
    const updates = { actor: data, item: items };
    return () => actor.performBulkUpdate(updates, { ...options, updateOptions: whole });
  }
  return () =>
    Promise.all([
      actor.update(data, options),
      actor.updateEmbeddedDocuments("Item", items, { ...options, ...whole }),
    ]);
}

export const levelUp = async (actor, rolled) => (await beginLevelUp(actor, rolled))();
