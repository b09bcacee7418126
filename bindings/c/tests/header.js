// What the installed stamina.h declares, so that the C which tests write follows it.
import { readFileSync } from "node:fs";
import { root } from "./tools.js";

const header = readFileSync(`${root}dist/c/include/stamina.h`, "utf8");

export const snake = (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
export const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
export const constant = (family, name) => `${family}_${snake(name)}`.toUpperCase();

/** The members of a struct or union. A constant that is passed in has the type in its comment. */
export function members(type) {
  const [, body] = header.match(new RegExp(`^typedef \\w+ ${type} \\{\\n(.*?)^\\}`, "ms"));
  const declarations = body.matchAll(/((?:^ *\/\/.*\n)*) *(?:\w+ )*(\w+) \*?(\w+)(?:\[\w+\])?;$/gm);
  return [...declarations].map(([, comment, type, name]) => ({
    name,
    type: comment.match(/A (stamina_\w+) constant/)?.[1] ?? type,
  }));
}

export const isFamily = (type) => header.includes(`\nenum ${type}\n`);

/** Each family of constants, with the number of each. */
export function families() {
  const numbers = (body) => [...body.matchAll(/(\w+) = (\d+),/g)].map(([, name, n]) => [name, +n]);
  return [...header.matchAll(/^enum (\w+)$(.*?)^\};/gms)].map(([, family, body]) => ({
    family,
    constants: numbers(body),
  }));
}
