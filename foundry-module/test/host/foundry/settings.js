import { strict } from "../utils.js";
import { DataField } from "./data/field.js";
import { DataModel } from "./data/model.js";
import { send } from "./documents/requests.js";
import { deepClone, duplicate, equals } from "./objects.js";
import { guarded, isV14, session } from "./session.js";

/** `game.settings`. Those of a client or a user are kept in that user's browser. */
export function createSettings() {
  const { client, store } = session;
  const { settings, menus } = client;

  const configOf = (key) => {
    if (!settings.has(key)) throw new Error(`"${key}" is not a registered game setting`);
    return settings.get(key);
  };
  const storageOf = (key) =>
    configOf(key).scope === "world" ? store.data.settings : client.world.browsers[client.userId];

  function read(key) {
    const { type, default: initial } = configOf(key);
    const value = deepClone(storageOf(key)[key] ?? initial);
    if (type instanceof DataField) return type.initialize(type.clean(value));
    if (type?.prototype instanceof DataModel) return new type(value?.toObject?.() ?? value ?? {});
    return [Boolean, Number, String].includes(type) && value !== undefined && value !== null
      ? type(value)
      : value;
  }

  const register = (namespace, key, config) =>
    settings.set(`${namespace}.${key}`, { scope: "client", ...config, namespace, key });
  if (isV14()) register("core", "messageMode", { default: "public" });
  register("core", "rollMode", { default: "publicroll" });
  register("core", "language", { default: "en" });
  register("core", "uiConfig", { default: { colorScheme: {} } });
  register("core", "notesDisplayToggle", { default: false });
  register("core", "adventureImports", { default: {} });

  const stored = (key) => store.data.settings[key];
  return strict("game.settings", {
    settings,
    menus,
    storage: new Map([
      ["world", { getItem: stored, getSetting: stored }],
      ["client", { removeItem: (key) => delete client.world.browsers[client.userId][key] }],
    ]),
    register,
    registerMenu: (namespace, key, config) => menus.set(`${namespace}.${key}`, config),
    get: (namespace, name) => read(`${namespace}.${name}`),

    /** A value that is already stored is not written again. */
    async set(namespace, name, given, options = {}) {
      const [key, value] = [`${namespace}.${name}`, duplicate(given)];
      const storage = storageOf(key);
      if (equals(storage[key], value)) return given;
      if (storage === store.data.settings)
        await send([{ type: "setSetting", key, value, options }]);
      else {
        storage[key] = value;
        configOf(key).onChange?.(read(key), options, game.userId);
      }
      return given;
    },

    _receive(operation) {
      const { key, value, options, userId } = operation;
      const created = stored(key) === undefined;
      store.apply(operation);
      guarded(() => settings.get(key)?.onChange?.(read(key), options, userId));
      if (created) Hooks.callAll("createSetting", { key, value }, options, userId);
      else Hooks.callAll("updateSetting", { key, value }, { value }, options, userId);
    },
  });
}
