// The explorer's command, as far as it goes without an editor. TOYC names the compiler.

import assert from "node:assert/strict";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { env } from "node:process";
import { test } from "node:test";

import compiler from "../out/compiler.js";

const { explore, locate } = compiler;
const TOYC = env.TOYC ?? resolve("../../target/release/toyc");
const unsaved = (text) => ({ folder: undefined, file: undefined, text });

test("the setting is a name or a path", () => {
  assert.equal(locate("", "/project"), "toyc");
  assert.equal(locate("toyc-ch5", "/project"), "toyc-ch5");
  assert.equal(locate("venv/bin/toyc", "/project"), "/project/venv/bin/toyc");
  assert.equal(locate("~/bin/toyc", "/project"), `${homedir()}/bin/toyc`);
});

test("a saved file is found in its folder", async () => {
  const page = await explore(TOYC, ["-opt"], { folder: "../../examples", file: "ch4-inlining.toy", text: "" });
  assert.ok(page.endsWith("</html>\n"));
});

test("a faulty program has a page too", async () => {
  assert.match(await explore(TOYC, [], unsaved("def main() { print(a); }")), /^<!doctype html>/i);
});

test("a wrong flag or a missing compiler is explained", async () => {
  await assert.rejects(explore(TOYC, ["-optt"], unsaved("")), /unexpected argument/);
  await assert.rejects(explore("/no/such/toyc", [], unsaved("")), /ENOENT/);
});
