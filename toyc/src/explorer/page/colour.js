// Syntax colouring, a row at a time.

import { html } from "./dom.js";

/** @import { Language } from "./data.js" */
/** @typedef {{from: number, to: number, style: string}} Mark Offsets in a row's text. */

/**
 * One expression that matches any kind of token. Where two kinds match, the first wins.
 * @param {Record<string, RegExp>} kinds by their CSS class
 */
function tokens(kinds) {
  const groups = Object.entries(kinds).map(([name, { source }]) => `(?<${name}>${source})`);
  return new RegExp(groups.join("|"), "g");
}

const string = /"(?:[^"\\]|\\.)*"/;
const literal = /\b(?:0x[\dA-Fa-f]+|\d+(?:\.\d*)?(?:[eE][-+]?\d+)?)/;

/** @type {Record<Language, RegExp>} */
const TOKENS = {
  toy: tokens({
    comment: /#.*/,
    string,
    keyword: /\b(?:def|var|return|struct|const|for|in|if|else|while|break|continue|export|extern)\b/,
    operation: /\b[A-Za-z_]\w*(?=\s*\()/,
    // A shape follows a declared name or an arrow. Any other `<` compares.
    type: /(?<=\bvar\s+\w+\s*|->\s*|\bdef\b[^{]*\w)<[^<>=]*>|\b[A-Z]\w*/,
    literal: new RegExp(`${literal.source}|\\b(?:true|false)\\b`),
  }),
  ast: tokens({
    comment: /\/\/.*/,
    string,
    symbol: /'[^']*'/,
    keyword: /(?<=^\s*)(?:Struct Literal|[A-Z]\w*|var)/,
    type: /<[^<>]*>/,
    literal,
  }),
  mlir: tokens({
    comment: /\/\/.*/,
    string,
    value: /%[\w.#]+/,
    symbol: /[@^#][\w.$]+/,
    type: /(?:\b(?:tensor|memref|vector)|![\w.]+)(?:<(?:[^<>]|<[^<>]*>)*>)?(?![\w.])|\b(?:[if]\d+|index)\b/,
    operation: /\b[a-z_]+\.[\w.]+|\b(?:module|return|call)\b/,
    keyword: /\b(?:to|step|iter_args|private|attributes|dense|else|ins|outs|into|do|affine_map)\b/,
    literal,
  }),
  llvm: tokens({
    string,
    comment: /;.*/,
    value: /%[\w.-]+/,
    symbol: /[@!#][\w.$]+|^[\w.-]+:/,
    type: /<\d+ x \w+>|\b(?:i\d+|double|float|ptr|void|label)\b/,
    keyword: /^(?:define|declare|target|attributes|source_filename)\b/,
    operation: /(?<=^ +|= )(?:tail )?[a-z]+\b/,
    literal,
  }),
  assembly: tokens({
    string,
    comment: /(?:# |\/\/).*/,
    symbol: /^[\w.$]+:|\.L[\w.]+/,
    keyword: /(?<=^\s+)\.\w+/,
    operation: /(?<=^\s+)[a-z][\w.]*/,
    type: /%\w+|\b[xwdqv]\d+\b/,
    literal,
  }),
};

/**
 * The offset of a column, which counts whole characters from 1.
 * @param {string} text
 * @param {number} column
 */
export function offsetOf(text, column) {
  return [...text].slice(0, column - 1).join("").length;
}

/**
 * The pieces of a row, coloured, with the marks on top.
 * @param {string} text
 * @param {Language | null} language none for prose
 * @param {Mark[]} marks
 */
export function colour(text, language, marks) {
  const spans = [...marks];
  for (const { 0: token, index, groups = {} } of language ? text.matchAll(TOKENS[language]) : []) {
    const style = Object.keys(groups).find((kind) => groups[kind] !== undefined) ?? "";
    spans.push({ from: index, to: index + token.length, style });
  }
  const cuts = [...new Set([0, text.length, ...spans.flatMap(({ from, to }) => [from, to])])];
  cuts.sort((a, b) => a - b);
  return cuts.slice(1).map((end, index) => {
    const start = cuts[index];
    const styles = spans.filter(({ from, to }) => from <= start && end <= to);
    const piece = text.slice(start, end);
    return styles.length ? html("span", styles.map(({ style }) => style).join(" "), piece) : piece;
  });
}
