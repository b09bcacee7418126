import { InputError, t } from "stamina-ui/text";
import { fail, type Reader, text } from "./json.js";
import { LONGEST_NAME } from "./model.js";

/** A key for comparing names that ignores case, spacing and Unicode form. */
export const nameKey = (name: string) => name.normalize("NFKC").replace(/\s+/g, " ").toLowerCase();

export function readName(typed: string): string {
  const name = typed.trim();
  if (!name) throw new InputError(t("table.error.noName"));
  if (name.length > LONGEST_NAME) {
    throw new InputError(t("table.error.longName", { most: LONGEST_NAME }));
  }
  return name;
}

export const storedName: Reader<string> = (value, path) => {
  const trimmed = text(value, path).trim();
  return trimmed && trimmed.length <= LONGEST_NAME
    ? trimmed
    : fail("name", { path, most: LONGEST_NAME });
};

/** Numbers any repeated name, as in "Goblin (2)". A file or an undo can bring in a duplicate. */
export function withDistinctNames<T extends { name: string }>(all: T[]): T[] {
  const given = new Set(all.map(({ name }) => nameKey(name)));
  const seen = new Set<string>();
  return all.map((one) => {
    let { name } = one;
    const taken = () => seen.has(nameKey(name)) || (name !== one.name && given.has(nameKey(name)));
    for (let number = 2; taken(); number++) {
      const suffix = ` (${number})`;
      name = one.name.slice(0, LONGEST_NAME - suffix.length) + suffix;
    }
    seen.add(nameKey(name));
    return name === one.name ? one : { ...one, name };
  });
}
