// What a card says that an update changed. Any number counts, whoever put it into the update.

const { flattenObject, getProperty } = foundry.utils;

export const IndividualDeltaField = {
  getDeltas: (document, updates) =>
    Object.entries(flattenObject(updates))
      .map(([keyPath, value]) => ({ keyPath, delta: value - getProperty(document, keyPath) }))
      .filter(({ delta }) => delta),
};

/** The real system lists the changes to items too. */
export const deltasOf = (actor, updates) => ({
  actor: IndividualDeltaField.getDeltas(actor, updates),
});
