import { strings } from "./strings.js";

type Paths<T> = {
  [K in keyof T & string]: T[K] extends string ? K : `${K}.${Paths<T[K]>}`;
}[keyof T & string];

/** A key of the language file, below "STAMINA". */
export type Key = Paths<typeof strings.STAMINA>;
export type CountedKey<K = Key> = K extends `${infer Stem}.one` ? Stem : never;
type Values = Record<string, string | number>;
type Tree = { [name: string]: string | Tree };

/** Gives the text for a whole key, such as "STAMINA.gauge.hp", with its placeholders filled. */
export type Translate = (key: string, values: Record<string, string>) => string;

const english: Translate = (key, values) => {
  let node: string | Tree | undefined = strings;
  for (const name of key.split(".")) node = typeof node === "object" ? node[name] : undefined;
  if (typeof node !== "string") return key;
  return node.replace(/\{(\w+)\}/g, (placeholder, name) => values[name] ?? placeholder);
};

let translate = english;

/** Replaces the built-in English. Call it before anything is drawn. */
export function setTranslate(host: Translate): void {
  translate = host;
}

export function t(key: Key, values: Values = {}): string {
  const texts = Object.entries(values).map(([name, value]) => [name, String(value)]);
  return translate(`STAMINA.${key}`, Object.fromEntries(texts));
}

export function counted(key: CountedKey, count: number, values?: Values): string {
  return t(`${key}.${count === 1 ? "one" : "other"}`, { count, ...values });
}
