/** The module's id, which is also the scope of its flags and settings. */
export const ID = "stamina-engine";

export const FLAGS_PATH = `flags.${ID}`;

/** The module's flags on a document as they are stored, readable or not. */
export const rawFlags = (document: { flags?: object }): unknown =>
  (document.flags as Record<string, unknown> | undefined)?.[ID];

/** A document id that every client derives alike from the same text: its 64-bit FNV-1a hash. */
export function idFrom(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (let index = 0; index < text.length; index++) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(text.charCodeAt(index))) * 0x100000001b3n);
  }
  return hash.toString(16).padStart(16, "0");
}

/** A random id for a log entry. It is short, since it is sent again when the entry is trimmed. */
export const newEntryId = (): string => foundry.utils.randomID(10);

/**
 * Turns text into an id that is safe in an update's keys. Text that is such an id already is kept.
 */
export const asId = (text: string): string =>
  /^[a-z\d]{10,16}$/i.test(text) ? text : idFrom(text);
