// The rows that a pane shows: the source with its problems in place, a step, or a diff.

import { counted } from "./dom.js";

/** @import { Hunk, Listing, Problem, Program } from "./data.js" */
/** @import { Mark } from "./colour.js" */
/**
 * @typedef {object} Row
 * @property {string} text
 * @property {"" | "came" | "went" | "error" | "warning" | "remark"} kind
 * @property {number} [number] none if the row is not in the file
 * @property {number} [origin] for a row of a step
 * @property {number} [line] for a row of the source, or a message about one
 * @property {Mark[]} [marks]
 */

/**
 * @param {Listing} listing
 * @returns {Row[]}
 */
export function stepRows({ rows, origins, omitted }) {
  /** @type {Row[]} */
  const all = rows.map((text, at) => ({ text, kind: "", number: at + 1, origin: origins[at] }));
  if (omitted) all.push({ text: `… and ${counted(omitted, "more line")}`, kind: "remark" });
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
 * @param {Program} program
 * @returns {Row[]}
 */
export function sourceRows({ source, problems }) {
  const lines = stepRows(source).map((row) => ({ ...row, line: row.number }));
  if (!lines.length) lines.push({ text: "There is no text to show.", kind: "remark", line: 1 });
  /** @type {Row[][]} */
  const groups = lines.map((row) => [row]);
  for (const problem of problems) {
    problem.labels.forEach(({ start: [first, column], end: [last, end] }, index) => {
      const line = Math.min(first, groups.length);
      const [row] = groups[line - 1];
      const style = problem.severity === "error" ? "faulty" : "doubtful";
      const to = last > first ? Infinity : Math.max(end - 1, column);
      row.marks = [...(row.marks ?? []), { from: column - 1, to, style }];
      for (const text of messages(problem, index)) {
        groups[line - 1].push({ text, kind: problem.severity, line });
      }
    });
  }
  return groups.flat();
}

/**
 * What goes under the line that one of a problem's labels is on.
 * @param {Problem} problem
 * @param {number} index
 */
function messages({ severity, code, title, labels }, index) {
  const { start, message } = labels[index];
  const MOST_INDENT = 40;
  const pointer = start[1] > MOST_INDENT ? `column ${start[1]}:` : "^".padStart(start[1]);
  const heading = index === 0 ? [`${severity}[${code}]: ${title}`] : [];
  return message ? [...heading, `${pointer} ${message}`] : heading;
}
