import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { families, members, snake } from "./header.js";
import { compileAndRun, root } from "./tools.js";

test("released constants keep their numbers, and released structs their order", () => {
  const numbers = new Map(families().flatMap(({ constants }) => constants));
  const released = readFileSync(new URL("released.txt", import.meta.url), "utf8");
  for (const line of released.match(/^stamina_.*/gm)) {
    const [type, ...names] = line.split(" ");
    if (/^\d+$/.test(names[0])) {
      const first = Number(names.shift());
      for (const [index, name] of names.entries()) {
        assert.equal(numbers.get(`${type.toUpperCase()}_${name}`), first + index, name);
      }
    } else {
      const now = members(type).map(({ name }) => name);
      assert.deepEqual(now.slice(0, names.length), names, type);
    }
  }
});

test("every constant has its own name", () => {
  const all = families().flatMap(({ family, constants }) =>
    constants.map(([constant]) => ({ family, constant })),
  );
  const calls = all.map(({ family, constant }) => `puts(${family}_name(${constant}));`);
  const file = `${root}build/c/tests/names.c`;
  mkdirSync(`${root}build/c/tests`, { recursive: true });
  writeFileSync(
    file,
    `#include <stdio.h>\n#include "stamina.h"\nint main(void) { ${calls.join("\n")} }\n`,
  );
  const names = compileAndRun(file).trimEnd().split("\n");
  const spelt = (name, at) => `${all[at].family}_${snake(name).replaceAll("-", "_")}`.toUpperCase();
  assert.deepEqual(
    names.map(spelt),
    all.map(({ constant }) => constant),
  );
});
