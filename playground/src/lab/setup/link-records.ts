// Writes several values as one parameter of a link, and reads them back.

import { InputError } from "stamina-ui/text";
import type { Field, Fields } from "./fields.js";
import { reading } from "./parameters.js";

/**
 * Separates the values of a record, and needs no escaping in a URL. Only a name may contain it, so
 * the name is a record's last value.
 */
export const SEPARATOR = "_";

export const blankOr = <T>(label: string, read: (text: string) => T): Field<T | undefined> => ({
  label,
  read: (text) => (text ? read(text) : undefined),
});

const namesOf = <T>(fields: Fields<T>) => Object.keys(fields) as (keyof T)[];

export function writeRecord<T>(fields: Fields<T>, values: NoInfer<T>): string {
  return namesOf(fields)
    .map((name) => values[name] ?? "")
    .join(SEPARATOR);
}

export function readRecord<T>(fields: Fields<T>, text: string): T {
  const [names, parts] = [namesOf(fields), text.split(SEPARATOR)];
  if (parts.length < names.length) throw new InputError("It has too few values.");
  parts.push(parts.splice(names.length - 1).join(SEPARATOR));
  const read = (name: keyof T, at: number) =>
    reading(fields[name].label, () => fields[name].read(parts[at] ?? ""));
  return Object.fromEntries(names.map((name, at) => [name, read(name, at)])) as T;
}
