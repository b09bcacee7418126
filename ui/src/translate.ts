import type { Gauge, Ruleset } from "stamina-engine/slim";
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

/**
 * The language that a host translates into. Its methods are called at each use, so the host may
 * choose the language after `setTranslate`.
 */
export interface Language {
  /** The language's tag, such as "pt-BR". */
  tag(): string;
  /** Whether the language has its own text for a whole key, and does not fall back on English. */
  has(key: string): boolean;
}

let translate = english;
let language: Language | undefined;
const pluralRules = new Map<string, Intl.PluralRules>();

/** Replaces the built-in English. Call it before anything is drawn. */
export function setTranslate(host: Translate, into?: Language): void {
  translate = host;
  language = into;
}

function formIn(tag: string, count: number): Intl.LDMLPluralRule {
  const rules = pluralRules.get(tag) ?? new Intl.PluralRules([tag, "en"]);
  pluralRules.set(tag, rules);
  return rules.select(count);
}

/**
 * The whole key of the plural form for a count, such as `<stem>.few`. If the language lacks that
 * form, its `other` is used.
 */
export function pluralKey(stem: string, count: number): string {
  const forms = language ? [formIn(language.tag(), count), "other"] : [];
  // Untranslated text takes English plural forms. Russian, for example, uses "one" for 21 too.
  return `${stem}.${forms.find((form) => language?.has(`${stem}.${form}`)) ?? formIn("en", count)}`;
}

/** Whether this text is shown in another language than English. */
export const isTranslated = (key: Key): boolean =>
  Boolean(language && !/^en\b/.test(language.tag()) && language.has(`STAMINA.${key}`));

const asTexts = (values: Values) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, String(value)]));

/** The text for a key in the current language, with its placeholders filled. */
export function t(key: Key, values: Values = {}): string {
  return translate(`STAMINA.${key}`, asTexts(values));
}

const hasText = (key: string): boolean => english(`STAMINA.${key}`, {}) !== `STAMINA.${key}`;

/**
 * The key to use under a ruleset. Under `buffer` the engine's hit points are called the body,
 * because "hit points" means the total that a sheet shows. Texts that differ for that are below
 * "body".
 */
export function keyUnder<Name extends Key | CountedKey>(ruleset: Ruleset | undefined, key: Name) {
  const twin = `body.${key}`;
  return (ruleset === "buffer" && [twin, `${twin}.one`].some(hasText) ? twin : key) as Name;
}

/** Joins names as the current language does, with "and" or "or" before the last. */
export function listOf(names: string[], type: Intl.ListFormatType = "conjunction"): string {
  return new Intl.ListFormat([language?.tag() ?? "en-GB", "en"], { type }).format(names);
}

/** What people call a gauge under a ruleset. */
export const gaugeName = (gauge: Gauge, ruleset: Ruleset | undefined): string =>
  t(keyUnder(ruleset, `gauge.${gauge}`));

/** Like `t`, for a text with plural forms. `count` chooses the form and fills `{count}`. */
export function counted(key: CountedKey, count: number, values?: Values): string {
  return translate(pluralKey(`STAMINA.${key}`, count), asTexts({ count, ...values }));
}
