// Reading a link's parameters, in any format.

import { catalog, type HouseRule, type HouseRules } from "stamina-engine/slim";
import { describeError, InputError, parseWhole } from "stamina-ui/text";

/** Runs `read`, and prefixes the message of any error with `name`. */
export function reading<T>(name: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new InputError(`${name}: ${describeError(error)}`);
  }
}

/** Copies an object without its null and undefined values. */
export function given<T extends object>(values: T): T {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value != null)) as T;
}

export function readSwitch(text: string): boolean {
  if (text === "true" || text === "false") return text === "true";
  throw new InputError("It must be true or false.");
}

function readSetting(rule: HouseRule, text: string): number | boolean {
  return typeof rule.default === "number" ? parseWhole(text, rule) : readSwitch(text);
}

/** The parameters of a link. Reading one consumes it, so that `finish` can refuse unknown ones. */
export class Parameters {
  readonly #unread: URLSearchParams;

  constructor(query: string) {
    this.#unread = new URLSearchParams(query);
  }

  all<T>(name: string, read: (text: string) => T, most: number): T[] {
    const texts = this.#unread.getAll(name);
    this.#unread.delete(name);
    if (texts.length > most)
      throw new InputError(`It has “${name}” ${texts.length} times, and the limit is ${most}.`);
    return texts.map((text) => reading(name, () => read(text)));
  }

  optional<T>(name: string, read: (text: string) => T): T | undefined {
    return this.all(name, read, 1)[0];
  }

  required<T>(name: string, read: (text: string) => T): T {
    return this.optional(name, read) ?? missing(name);
  }

  houseRules(): HouseRules {
    const rules = catalog().houseRules.map((rule) => [
      rule.name,
      this.optional(rule.name, (text) => readSetting(rule, text)),
    ]);
    return given(Object.fromEntries(rules));
  }

  finish(): void {
    const [unknown] = this.#unread.keys();
    if (unknown !== undefined) throw new InputError(`“${unknown.slice(0, 40)}” is not a setting.`);
  }
}

export function missing(name: string): never {
  throw new InputError(`A part is missing from its middle: it has no “${name}”.`);
}
