// Builds and runs C and C++ programs against dist/c.
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../../", import.meta.url));

export const run = (program, args, options) =>
  execFileSync(program, args, {
    cwd: root,
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 2 ** 26,
    ...options,
  });

export const WARNINGS = [
  "-Wall",
  "-Wextra",
  "-Wconversion",
  "-Wshadow",
  "-Wundef",
  "-Werror",
  "-pedantic",
];

/** Gives what the program prints. A warning, a leak or a bad access is a failure. */
export function compileAndRun(file, { flags = [], input } = {}) {
  const program = `${root}build/c/tests/${basename(file).replace(".", "-")}`;
  const [compiler, ...dialect] = file.endsWith(".c")
    ? ["cc", "-std=c99"]
    : ["c++", "-std=c++17", "-fno-exceptions", "-fno-rtti"];
  const library = ["dist/c/lib/libstamina.a", "-lpthread", "-ldl", "-lm"];
  mkdirSync(`${root}build/c/tests`, { recursive: true });
  run(compiler, [
    ...dialect,
    ...WARNINGS,
    ...flags,
    "-Idist/c/include",
    file,
    ...library,
    "-o",
    program,
  ]);
  const strict = [
    "--quiet",
    "--error-exitcode=1",
    "--leak-check=full",
    "--errors-for-leak-kinds=definite,indirect",
  ];
  return run("valgrind", [...strict, program], { input });
}
