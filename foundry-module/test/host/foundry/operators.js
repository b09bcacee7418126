// How an update says "delete this key" or "replace this object": by a prefix on the key in v13, and
// by a special value in v14.

const OPERATOR = "__$OPERATOR$__";

export class ForcedDeletion {
  [OPERATOR] = "ForcedDeletion";
}

export class ForcedReplacement {
  [OPERATOR] = "ForcedReplacement";
  constructor(value) {
    this.value = value;
  }
  static create(value) {
    return new ForcedReplacement(value);
  }
}

const operatorOf = (value) =>
  typeof value === "object" && value !== null && OPERATOR in value ? value[OPERATOR] : undefined;

export const isDeletionKey = (key) => key.startsWith("-=") || key.startsWith("==");

/** What one entry of an update asks for: `verb` is "delete", "replace" or "merge". */
export function readEntry(key, value) {
  if (key.startsWith("-=")) return { verb: "delete", key: key.slice(2) };
  if (key.startsWith("==")) return { verb: "replace", key: key.slice(2), value };
  const operator = operatorOf(value);
  if (operator === "ForcedDeletion") return { verb: "delete", key };
  if (operator === "ForcedReplacement") return { verb: "replace", key, value: value.value };
  return { verb: "merge", key, value };
}

function revive(_key, value) {
  const operator = operatorOf(value);
  if (!operator) return value;
  return operator === "ForcedDeletion" ? new ForcedDeletion() : new ForcedReplacement(value.value);
}

/** Reads what was sent over the network. */
export const fromWire = (text) => JSON.parse(text, text.includes(OPERATOR) ? revive : undefined);
