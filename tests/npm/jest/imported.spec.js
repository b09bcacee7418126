const check = require("./checks.cjs");

test("import", async () => check(await import("stamina-engine")));
