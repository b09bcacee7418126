const check = require("./checks.cjs");

test("require", () => check(require("stamina-engine")));
