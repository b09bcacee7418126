// Every page's side of a write: the data changes, then `_onUpdate` runs, then the hook.

import { COLLECTIONS, uuidOf } from "../../store.js";
import { fromWire } from "../operators.js";
import { guarded, session } from "../session.js";

const capital = { create: "Create", update: "Update", delete: "Delete" };

/** Applies what the server accepted, at once. Resolves to each operation's documents. */
export const receive = (json) => Promise.all(fromWire(json).map(receiveOne));

async function receiveOne(operation) {
  const { type, action, documentName, parentUuid, entries, userId } = operation;
  if (type === "setSetting") return game.settings._receive(operation);
  if (type === "advanceTime" || type === "setTime") {
    const was = game.time.worldTime;
    session.store.apply(operation);
    const { worldTime } = game.time;
    return Hooks.callAll("updateWorldTime", worldTime, worldTime - was, {}, userId);
  }

  const parent = parentUuid ? fromUuidSync(parentUuid) : null;
  const find = () => entries.map((entry) => fromUuidSync(uuidOf(operation, entry)));
  const before = find();
  session.store.apply(operation);
  refresh(operation, parent, before);
  const documents = action === "delete" ? before : find();

  const options = { ...operation.options, parent };
  for (const [index, document] of documents.entries()) {
    for (const heard of hearers(document)) announce(action, heard, entries[index], options, userId);
  }
  const step = `_on${capital[action]}`;
  const list = action === "delete" ? entries.map(({ _id }) => _id) : entries;
  for (let above = parent; above && COLLECTIONS[documentName]; above = above.parent) {
    const args = [parent, COLLECTIONS[documentName], documents, list, options, userId];
    guarded(() => above[`${step}DescendantDocuments`](...args));
    if (options.render !== false) above.render();
  }
  const field = { create: "data", update: "updates", delete: "ids" }[action];
  const whole = { ...options, [field]: list };
  await getDocumentClass(documentName)[`${step}Operation`](
    documents,
    whole,
    game.users.get(userId),
  );
  return documents;
}

/** An unlinked token's actor and its delta both hear of an update to either. */
function hearers(document) {
  const token = document.parent;
  return token?.documentName === "Token" ? [token.actor, token.delta] : [document];
}

function announce(action, document, entry, options, userId) {
  const data = action === "delete" ? [] : [entry];
  guarded(() => document[`_on${capital[action]}`](...data, options, userId));
  const changes = action === "update" ? data : [];
  Hooks.callAll(`${action}${document.documentName}`, document, ...changes, options, userId);
  if (options.render !== false) document.render();
}

/** Brings the documents in line with the store. An actor is prepared anew whatever in it changed. */
function refresh({ action, documentName }, parent, updated) {
  const actor = actorAbove(parent);
  const token = parent?.documentName === "Token" ? parent : actor?.token;
  if (token) return token._refreshActor();

  const field = COLLECTIONS[documentName];
  if (action === "update") {
    for (const document of updated) document._replaceSource(document._source);
  } else if (!parent) game[field].follow(session.store.data[field]);
  else if (!actor) parent[field].follow(parent._source[field]);
  if (parent && documentName !== "Token" && documentName !== "Region") (actor ?? parent).reset();

  const bases = documentName === "Actor" && action === "update" ? updated : [actor];
  for (const base of bases) {
    for (const dependent of base?.getDependentTokens() ?? []) dependent._refreshActor();
  }
}

function actorAbove(document) {
  if (!document) return undefined;
  return document.documentName === "Actor" ? document : actorAbove(document.parent);
}
