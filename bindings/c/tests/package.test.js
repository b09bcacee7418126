// The package as a user meets it: moved out of the checkout, and with the manual's own examples.
import assert from "node:assert/strict";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { homedir, tmpdir } from "node:os";
import { after, test } from "node:test";
import { root, run } from "./tools.js";

const manual = readFileSync(`${root}docs/c.md`, "utf8");
const blocks = [...manual.matchAll(/^```(\w+)\n(.*?)^```/gms)].map(([, kind, text]) => ({
  kind,
  text,
}));
const ofKind = (wanted) => blocks.filter(({ kind }) => kind === wanted).map(({ text }) => text);

const folder = mkdtempSync(`${tmpdir()}/stamina-c-`);
after(() => rmSync(folder, { recursive: true }));
const STAMINA = `${folder}/moved`;
cpSync(`${root}dist/c`, STAMINA, { recursive: true, verbatimSymlinks: true });
for (const { text } of blocks) {
  const name = text.match(/^(?:\/\/|#) (\S+)\n/)?.[1];
  if (name) writeFileSync(`${folder}/${name}`, text);
}

// The user's own tools come before those that ./dev installed.
const paths = process.env.PATH.split(":");
const PATH = [...paths.filter((path) => !path.startsWith(root)), ...paths].join(":");
const shell = (script, cwd = folder, more = {}) =>
  run("bash", ["-euc", script], { cwd, env: { ...process.env, PATH, STAMINA, ...more } });

test("each command in the manual prints what the manual says", () => {
  assert.equal(ofKind("sh").length, 4);
  assert.deepEqual(
    ofKind("sh").map((script) => shell(script)),
    ofKind("text"),
  );
});

test("CMake finds the shared library, and pkg-config the static one", () => {
  const script = `
    mkdir shared && cp sorcerer.cpp shared && sed s/::stamina/::shared/ CMakeLists.txt >shared/CMakeLists.txt
    (cmake -S shared -B shared/build -DCMAKE_PREFIX_PATH="$STAMINA" && cmake --build shared/build) >&2
    export PKG_CONFIG_PATH="$STAMINA/lib/pkgconfig"
    cc -static wizard.c $(pkg-config --static --cflags --libs stamina) -o static
    ./static && shared/build/sorcerer`;
  assert.equal(shell(script), ofKind("text").slice(0, 2).join(""));
});

test("a program asks for the shared library by the version of its ABI", () => {
  const script = `
    cc wizard.c -I"$STAMINA/include" -L"$STAMINA/lib" -lstamina -o dynamic
    LD_LIBRARY_PATH="$STAMINA/lib" ./dynamic >&2 && readelf --dynamic dynamic`;
  assert.match(shell(script), /NEEDED.*\[libstamina\.so\.\d+(\.\d+)?\]/);
});

test("the package holds no path of the machine that built it", () => {
  const files = readdirSync(STAMINA, { recursive: true, withFileTypes: true });
  for (const file of files.filter((entry) => entry.isFile())) {
    const bytes = readFileSync(`${file.parentPath}/${file.name}`);
    for (const path of [root, `${homedir()}/.cargo`, `${homedir()}/.rustup`]) {
      assert.ok(!bytes.includes(path), `${file.name} mentions ${path}`);
    }
  }
});

test("the shared library exports the header's functions and nothing else", () => {
  const header = readFileSync(`${STAMINA}/include/stamina.h`, "utf8");
  const exported = shell(`nm --dynamic --defined-only --just-symbols "$STAMINA/lib/libstamina.so"`);
  assert.deepEqual(
    new Set(exported.trim().split("\n")),
    new Set(header.match(/\bstamina_\w+(?=\()/g)),
  );
});

const skip = !existsSync(`${root}.git`) && "this is not a git checkout";
test("FetchContent builds the last commit, with CARGO_BUILD_TARGET set", { skip }, () => {
  // The folder is kept, so that only the first run compiles everything.
  const game = `${root}build/c/fetch`;
  const [project, fetch] = ofKind("cmake");
  mkdirSync(game, { recursive: true });
  writeFileSync(
    `${game}/CMakeLists.txt`,
    project.replace(/^find_package.*/m, () => fetch),
  );
  cpSync(`${folder}/sorcerer.cpp`, `${game}/sorcerer.cpp`);
  // The other tests link the optimised library, and optimising it again would take a minute.
  const script = `
    export CARGO_BUILD_TARGET="$(rustc --print host-tuple)"
    export CARGO_PROFILE_RELEASE_OPT_LEVEL=0 CARGO_PROFILE_RELEASE_LTO=false
    cmake -B build -DSTAMINA_GIT="file://$ROOT" -DSTAMINA_COMMIT="$(git rev-parse HEAD)" >&2
    cmake --build build >&2
    build/sorcerer`;
  assert.equal(shell(script, game, { ROOT: root }), ofKind("text")[1]);
});
