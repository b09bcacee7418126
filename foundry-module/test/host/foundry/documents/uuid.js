// There are no compendiums here, so their uuids lead nowhere.

function absolute(uuid, relative) {
  if (!uuid.startsWith(".") || !relative) return uuid;
  const parts = uuid.slice(1).split(".");
  // A bare id, or one of the document's own kind, names a sibling.
  if (parts.length % 2 === 1) parts.unshift(relative.documentName);
  const from = parts[0] === relative.documentName ? relative.parent : relative;
  return [from?.uuid, ...parts].filterJoin(".");
}

export function parseUuid(given, { relative } = {}) {
  if (!given) return null;
  const uuid = absolute(given, relative);
  const packed = uuid.startsWith("Compendium.");
  const parts = uuid.split(".").slice(packed ? 3 : 0);
  const [primaryType, primaryId, ...embedded] = parts;
  const collection = packed ? undefined : game.collections.get(primaryType);
  const [type, id] = parts.slice(-2);
  return { uuid, collection, primaryType, primaryId, documentId: primaryId, embedded, type, id };
}

export function fromUuidSync(uuid, options) {
  const { collection, primaryId, embedded = [] } = parseUuid(uuid, options) ?? {};
  let document = collection?.get(primaryId);
  while (document && embedded.length > 0) {
    const [name, id] = embedded.splice(0, 2);
    if (document.documentName === "Token")
      document = name === "Actor" ? document.actor : document.delta;
    else document = document.getEmbeddedDocument(name, id);
  }
  return document ?? null;
}

export const fromUuid = async (uuid, options) => fromUuidSync(uuid, options);

export function buildRelativeUuid(target, origin) {
  const [uuid, from] = [target, origin].map((given) =>
    typeof given === "string" ? given : given.uuid,
  );
  return uuid.startsWith(`${from}.`) ? uuid.slice(from.length) : uuid;
}
