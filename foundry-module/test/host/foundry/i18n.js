import { strict } from "../utils.js";
import { deepClone, getProperty } from "./objects.js";
import { isV14, session } from "./session.js";

/** `game.i18n`. A missing text or value is an error for the module, whose strings are all here. */
export function createLocalization() {
  const { system, module, language } = session.client.world;
  const translations = deepClone(system.strings);
  const { lang = "en", strings = module.strings } = language ?? {};
  const own = (key) => getProperty(strings, key) ?? getProperty(translations, key);
  const find = (key) => own(key) ?? getProperty(module.strings, key);
  const has = (key, fallback = true) => typeof (fallback ? find : own)(key) === "string";
  const isOurs = (key) => key?.startsWith("STAMINA.");

  function text(key) {
    if (has(key)) return find(key);
    if (isOurs(key)) throw new Error(`No text for ${key}`);
    return key;
  }

  const format = (key, data = {}) =>
    text(key)?.replace(/{(\w+)}/g, (_, name) => {
      if (isOurs(key) && data[name] === undefined) throw new Error(`No {${name}} for ${key}`);
      return data[name];
    });

  return strict("game.i18n", {
    lang,
    translations,
    _fallback: {},
    has,
    format,
    localize: (key, data) => (data && isV14() ? format(key, data) : text(key)),
    get pluralRules() {
      return new Intl.PluralRules(lang);
    },
    getListFormatter: (options) => new Intl.ListFormat(lang, options),
    sortObjects: (list, key) =>
      list.sort((a, b) => getProperty(a, key).localeCompare(getProperty(b, key), "en")),
  });
}
