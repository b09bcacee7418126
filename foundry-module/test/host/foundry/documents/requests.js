// The sender's side of a write: `_preUpdate`, then the hook, then cleaning and the diff.

import { deepClone, expandObject, flattenObject, isEmpty, isPlainObject } from "../objects.js";
import { isDeletionKey } from "../operators.js";
import { isV14, session } from "../session.js";
import { receive } from "./responses.js";

const capital = { create: "Create", update: "Update", delete: "Delete" };
const asData = (given) => (isPlainObject(given) ? expandObject(given) : given.toObject());

/** Sends operations as one request. Resolves to each one's documents, once this page has them. */
export function send(operations) {
  return new Promise((resolve, reject) => {
    session.client.send(JSON.stringify(operations), (reason, json) =>
      reason ? reject(new Error(reason)) : resolve(receive(json)),
    );
  });
}

export async function modifyDocuments(given) {
  const { operation } = await prepare(given);
  return operation.entries.length > 0 ? (await send([operation]))[0] : [];
}

/** v14's `foundry.documents.modifyBatch`. A veto of any part stops all of it. */
export async function modifyBatch(batch) {
  const operations = [];
  for (const given of batch) {
    const { operation, vetoed } = await prepare(given);
    if (vetoed) return [];
    operations.push(operation);
  }
  const needed = operations.filter(({ entries }) => entries.length > 0);
  const results = needed.length > 0 ? await send(needed) : [];
  return operations.map((operation) => results[needed.indexOf(operation)] ?? []);
}

function existing(documentName, parent, id) {
  if (parent?.documentName === "Token")
    return documentName === "Actor" ? parent.actor : parent.delta;
  if (!id) throw new Error(`Every ${documentName} to change needs an _id`);
  const collection = parent?.getEmbeddedCollection(documentName);
  return (collection ?? game.collections.get(documentName)).get(id, { strict: true });
}

/** One `options` object serves every document of an operation, and is sent with it. */
async function prepare({ documentName, parent = null, noHook, data, updates, ids, ...given }) {
  // No step runs before the caller has got its promise.
  await undefined;
  const { action } = given;
  const defaults = action === "update" ? { diff: true, recursive: true } : {};
  const options = { ...defaults, render: true, modifiedTime: game.time.serverTime, ...given };
  const [documents, entries] = [[], []];
  let vetoed = false;

  const allows = async (document, ...changes) => {
    const step = `pre${capital[action]}`;
    const allowed =
      (await document[`_${step}`](...changes, options, game.user)) !== false &&
      (noHook || Hooks.call(`${step}${documentName}`, document, ...changes, options, game.userId));
    vetoed ||= !allowed;
    return allowed;
  };

  for (const item of data ?? updates ?? ids) {
    const [document, entry] = await STEPS[action]({ item, documentName, parent, options, allows });
    if (!entry) continue;
    documents.push(document);
    entries.push(entry);
  }

  if (entries.length > 0) {
    const field = { create: "data", update: "updates", delete: "ids" }[action];
    const list = action === "delete" ? entries.map(({ _id }) => _id) : entries;
    const whole = { ...options, parent, [field]: list };
    const check = `_pre${capital[action]}Operation`;
    if ((await getDocumentClass(documentName)[check](documents, whole, game.user)) === false) {
      [vetoed, entries.length] = [true, 0];
    }
  }
  const type = `${action}${documentName}`;
  const parentUuid = parent?.uuid;
  return { vetoed, operation: { type, action, documentName, parentUuid, entries, options } };
}

/** Each gives a document and what to send for it, or nothing. */
const STEPS = {
  async create({ item, documentName, parent, allows }) {
    const data = asData(item);
    const document = new (getDocumentClass(documentName))(deepClone(data), { parent });
    return (await allows(document, data)) ? [document, document.toObject()] : [];
  },

  async update({ item, documentName, parent, options, allows }) {
    const changes = asData(item);
    const document = existing(documentName, parent, changes._id);
    // What the hooks see is nested and not yet a diff. v14 has cleaned it by then, and v13 has not.
    if (isV14()) document._cleanChanges(changes, options);
    if (!(await allows(document, changes))) return [];
    if (isV14()) warnOfKeyPrefixes(changes);
    const { recursive } = options;
    const { _id, ...sent } = options.diff
      ? document.updateSource(changes, { dryRun: true, recursive })
      : document._cleanChanges(expandObject(changes), options);
    return options.diff && isEmpty(sent) ? [] : [document, { ...sent, _id: document.id }];
  },

  async delete({ item, documentName, parent, allows }) {
    const document = existing(documentName, parent, item);
    return (await allows(document)) ? [document, { _id: item }] : [];
  },
};

function warnOfKeyPrefixes(changes) {
  const path = Object.keys(flattenObject(changes)).find((key) =>
    key.split(".").some(isDeletionKey),
  );
  if (!path) return;
  foundry.utils.logCompatibilityWarning(
    `${path} is deprecated in v14: use foundry.data.operators.ForcedDeletion`,
  );
}
