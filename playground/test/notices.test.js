import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

test("the notices give the copyright of every font", () => {
  const fonts = readdirSync("dist/playground").filter((file) => file.endsWith(".woff2"));
  const notices = readFileSync("dist/playground/NOTICES.txt", "utf8");
  assert.ok(fonts.length > 0);
  for (const font of fonts) {
    const [family] = font.split("-latin");
    assert.match(notices, new RegExp(`^- \\S+/${family} \\S+\\n\\n© `, "m"));
  }
});
