import assert from "node:assert/strict";
import { test } from "node:test";
import { compileAndRun } from "./tools.js";

test("the C library keeps its contract", () => {
  assert.equal(compileAndRun("bindings/c/tests/contract.c"), "passed\n");
});

test("the C++ wrapper owns what it should", () => {
  assert.equal(compileAndRun("bindings/c/tests/wrapper.cpp"), "passed\n");
});
