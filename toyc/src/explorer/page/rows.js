// The rows that a pane shows: the source with its problems and remarks in place, a step, or a diff.

import { offsetOf } from "./colour.js";
import { titleOf } from "./data.js";
import { counted } from "./dom.js";

/** @import { Extent, Hunk, Listing, Program, Remark } from "./data.js" */
/** @import { Mark } from "./colour.js" */
/**
 * @typedef {object} Row
 * @property {string} text
 * @property {"" | "came" | "went" | "error" | "warning" | "remark" | "aside"} kind
 * @property {number} [number] none if the row is not in the file
 * @property {number} [origin] for a row of a step, or a remark
 * @property {number} [step] for a remark: the step that made it
 * @property {number} [line] for a row of the source, or a message about one
 * @property {Mark[]} [marks]
 * @property {string} [indent] text that is not shown, but whose room is left empty
 */

/**
 * @param {Listing} listing
 * @returns {Row[]}
 */
export function stepRows({ rows, origins, omitted }) {
  /** @type {Row[]} */
  const all = rows.map((text, at) => ({ text, kind: "", number: at + 1, origin: origins[at] }));
  if (omitted) all.push({ text: `… and ${counted(omitted, "more line")}`, kind: "aside" });
  return all;
}

/**
 * The whole of a step, with the rows that its pass removed put back among the others.
 * @param {Listing} before
 * @param {Listing} after
 * @param {Hunk[]} hunks
 */
export function diffRows(before, after, hunks) {
  const kept = stepRows(after);
  /** @type {Row[]} */
  const rows = [];
  let next = 0;
  for (const [wentFrom, wentTo, cameFrom, cameTo] of hunks) {
    while (next < cameFrom) rows.push(kept[next++]);
    for (let at = wentFrom; at < wentTo; at++) {
      rows.push({ text: before.rows[at], kind: "went", origin: before.origins[at] });
    }
    while (next < cameTo) rows.push({ ...kept[next++], kind: "came" });
  }
  return rows.concat(kept.slice(next));
}

/**
 * The source, with each problem and remark under its line; one that has no line comes first.
 * @param {Program} program
 * @param {boolean} showsRemarks
 * @returns {Row[]}
 */
export function sourceRows(program, showsRemarks) {
  const { source, problems, remarks } = program;
  const lines = stepRows(source).map((row) => ({ ...row, line: row.number }));
  if (!lines.length) lines.push({ text: "There is no text to show.", kind: "aside", line: 1 });
  /** @type {Row[]} */
  const unplaced = [];
  /** @type {Row[][]} */
  const groups = lines.map((row) => [row]);
  for (const { severity, code, title, labels } of problems) {
    const heading = { text: `${severity}[${code}]: ${title}`, kind: severity };
    const style = severity === "error" ? "faulty" : "doubtful";
    if (!labels.length) unplaced.push(heading);
    labels.forEach(({ extent: { start, end }, message }, index) => {
      const line = Math.min(start[0], groups.length);
      const group = groups[line - 1];
      const { text, marks = [] } = group[0];
      const from = offsetOf(text, start[1]);
      const to = end[0] > start[0] ? text.length : offsetOf(text, Math.max(end[1], start[1] + 1));
      group[0].marks = [...marks, { from, to, style }];
      if (index === 0) group.push({ ...heading, line });
      if (message) group.push({ ...pointAt(text, start[1], message), kind: severity, line });
    });
  }
  for (const remark of showsRemarks ? remarks : []) {
    const row = remarkRow(remark, program);
    (row.line ? groups[row.line - 1] : unplaced)?.push(row);
  }
  return unplaced.concat(groups.flat());
}

/**
 * Such as "a + b: stored, in the call at 9:10 (toy-to-affine)".
 * @param {Remark} remark
 * @param {Program} program
 * @returns {Row}
 */
function remarkRow({ text, origin, step }, { source, origins, steps }) {
  const { written, calls } = origins[origin];
  const extent = written.at(0);
  const line = (extent && source.rows[extent.start[0] - 1]) ?? "";
  const subject = extent ? `${abridged(line, extent)}: ` : "";
  const places = calls.map(({ start }) => start.join(":")).join(", from ");
  const said = `${subject}${text}${places && `, in the call at ${places}`}`;
  const pass = ` (${titleOf(steps[step])})`;
  return {
    text: said + pass,
    kind: "remark",
    line: extent?.start[0],
    indent: `${line.slice(0, line.length - line.trimStart().length)}  `,
    marks: [
      { from: 0, to: subject.length, style: "subject" },
      { from: said.length, to: said.length + pass.length, style: "comment" },
    ],
    origin,
    step,
  };
}

/**
 * The start and the end of an expression, as far as it is in its first line.
 * @param {string} line
 * @param {Extent} extent
 */
function abridged(line, { start, end }) {
  const KEPT = 8;
  const isCut = end[0] > start[0];
  const whole = [...line].slice(start[1] - 1, isCut ? undefined : end[1] - 1);
  if (isCut) return `${whole.slice(0, 2 * KEPT).join("")}…`;
  if (whole.length > 2 * KEPT + 1) whole.splice(KEPT, whole.length - 2 * KEPT, "…");
  return whole.join("");
}

/**
 * A message under a column. Tabs and wide characters have no fixed width, so the caret's indent is
 * the line's own text.
 * @param {string} line
 * @param {number} column
 * @param {string} message
 */
function pointAt(line, column, message) {
  const MOST_INDENT = 40;
  if (column > MOST_INDENT) return { text: `column ${column}: ${message}` };
  return { indent: line.slice(0, offsetOf(line, column)), text: `^ ${message}` };
}
