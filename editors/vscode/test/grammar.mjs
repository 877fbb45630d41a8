// Runs the grammar in VS Code's own tokeniser.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";

import oniguruma from "vscode-oniguruma";
import textmate from "vscode-textmate";

const GRAMMAR = "syntaxes/toy.tmLanguage.json";
const EXAMPLES = "../../examples";

const engine = readFileSync(createRequire(import.meta.url).resolve("vscode-oniguruma/release/onig.wasm"));
const grammar = await new textmate.Registry({
  onigLib: oniguruma.loadWASM(engine).then(() => oniguruma),
  loadGrammar: async () => textmate.parseRawGrammar(readFileSync(GRAMMAR, "utf8"), GRAMMAR),
}).loadGrammar("source.toy");

/** Each token that is not white space, as its text and its innermost scope. */
function tokens(source) {
  let state = textmate.INITIAL;
  return source.split("\n").flatMap((line) => {
    const result = grammar.tokenizeLine(line, state);
    state = result.ruleStack;
    const all = result.tokens.map((token) => [line.slice(token.startIndex, token.endIndex).trim(), token.scopes.at(-1)]);
    return all.filter(([text]) => text);
  });
}

// A line, and the start of the scope that some of its words must have.
const CASES = [
  ["export def area(a<2, 3>) {", { export: "storage.modifier", def: "storage.type", area: "entity.name.function", 2: "constant.numeric" }],
  ["extern def hypot(x<>) -> <>;", { extern: "storage.modifier", "->": "keyword.operator", x: "variable" }],
  ["struct Line { var slope; Point start; }", { struct: "storage.type", Line: "entity.name.type", Point: "entity.name.type", start: "variable" }],
  ["def at(Line line, x) {", { Line: "entity.name.type", line: "variable", x: "variable" }],
  ["const width = 2.5e-3 + .5 + 2.;", { const: "storage.type", width: "variable.other.constant", "2.5e-3": "constant.numeric", ".5": "constant.numeric", "2.": "constant.numeric" }],
  ["  return x;", { return: "keyword.control", x: "variable" }],
  ["for i in range(n) { break; }", { for: "keyword.control", in: "keyword.control", range: "support.function", break: "keyword.control" }],
  ["} else if (a1 >= b) {", { else: "keyword.control", if: "keyword.control", a1: "variable", ">=": "keyword.operator" }],
  ["  while true { continue; }", { while: "keyword.control", true: "constant.language", continue: "keyword.control" }],
  ["  while going", { while: "keyword.control" }],
  ['print("# var", f(s.sum)); # def "x', { print: "support.function", '"# var"': "string", f: "entity.name.function", sum: "variable.other.member", '# def "x': "comment" }],
  ["if = for + while * const - export;", { if: "variable", for: "variable", while: "variable", const: "variable", export: "variable" }],
  ["var define = size + returns;", { define: "variable", size: "variable", returns: "variable" }],
];

for (const [line, expected] of CASES) {
  test(line, () => {
    const scopes = new Map(tokens(line));
    for (const [word, scope] of Object.entries(expected)) {
      assert.ok(scopes.get(word)?.startsWith(scope), `${word} is ${scopes.get(word)}, not ${scope}`);
    }
  });
}

test("an unclosed string ends with its line", () => {
  assert.deepEqual(tokens('"open\nreturn').at(-1), ["return", "keyword.control.toy"]);
});

test("every token of the examples has a scope", () => {
  const names = readdirSync(EXAMPLES).filter((name) => name.endsWith(".toy"));
  assert.ok(names.length > 7);
  for (const name of names) {
    const plain = tokens(readFileSync(`${EXAMPLES}/${name}`, "utf8")).filter(([, scope]) => scope === "source.toy");
    assert.deepEqual(plain, [], name);
  }
});
