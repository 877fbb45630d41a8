// What is chosen, and which rows and nodes go with it, at any step.

import { offsetOf } from "./colour.js";

/** @import { Mark } from "./colour.js" */
/** @import { Extent, Trail } from "./data.js" */
/** @import { Row } from "./rows.js" */

/** A line of the source, or the origin of a row or node, or nothing. */
export class Choice {
  #line;
  #trail;
  /** Whether each origin goes with the choice. */
  #members;

  /**
   * @param {Trail[]} origins
   * @param {{line?: number, origin?: number}} chosen
   */
  constructor(origins, { line = 0, origin = 0 } = {}) {
    this.#line = line;
    this.#trail = origins[origin];
    this.#members = origins.map((trail) =>
      origin ? goesWith(trail, this.#trail) : isOnLine(trail, line),
    );
  }

  /** The line that is chosen, or on which the chosen origin starts; or 0. */
  get line() {
    return this.#trail.written.at(0)?.start[0] ?? this.#line;
  }

  /** @param {number} origin */
  hasOrigin(origin) {
    return this.#members[origin];
  }

  /** @param {number} line */
  hasLine(line) {
    return line === this.#line || isOnLine(this.#trail, line);
  }

  /**
   * The underlines on a row of the source: of the expression, and of the calls that inlined it.
   * @param {Row} row
   */
  marksOn(row) {
    const { written, calls } = this.#trail;
    return [
      ...written.flatMap((extent) => underline(row, extent, "pointed")),
      ...calls.flatMap((extent) => underline(row, extent, "calling")),
    ];
  }

  /** Such as "line 5:10, inlined at 9:10, 19:9"; or "" if nothing is chosen. */
  describe() {
    if (!this.line) return "";
    const starts = (/** @type {Extent[]} */ extents) => extents.map(({ start }) => start.join(":"));
    const [first = this.#line, ...fused] = starts(this.#trail.written);
    const calls = starts(this.#trail.calls);
    const parts = [`line ${first}`];
    if (fused.length) parts.push(`fused with ${fused.join(", ")}`);
    if (calls.length) parts.push(`inlined at ${calls.join(", ")}`);
    return parts.join(", ");
  }
}

/**
 * Whether one operation is another at some other step: the two were written in the same place, and
 * one is at most inlined further. The choice of a call also takes in what is inlined there.
 * @param {Trail} trail
 * @param {Trail} chosen
 */
function goesWith(trail, chosen) {
  const isFurther = chosen.calls.every(isAmong(trail.calls));
  const isEarlier = trail.calls.every(isAmong(chosen.calls));
  if (chosen.written.some(isAmong(trail.written))) return isFurther || isEarlier;
  return isFurther && chosen.written.some(isAmong(trail.calls));
}

/**
 * @param {Extent[]} extents
 * @returns {(extent: Extent) => boolean}
 */
function isAmong(extents) {
  const key = (/** @type {Extent} */ { start, end }) => `${start} ${end}`;
  return (extent) => extents.some((other) => key(other) === key(extent));
}

/**
 * @param {Trail} trail
 * @param {number} line
 */
function isOnLine({ written, calls }, line) {
  return [...written, ...calls].some(({ start, end }) => start[0] <= line && line <= end[0]);
}

/**
 * A mark on the part of an extent that is in a row, if any is.
 * @param {Row} row
 * @param {Extent} extent
 * @param {string} style
 * @returns {Mark[]}
 */
function underline({ text, number = 0 }, { start, end }, style) {
  if (number < start[0] || end[0] < number) return [];
  const indent = text.length - text.trimStart().length;
  const from = number === start[0] ? offsetOf(text, start[1]) : indent;
  const to = number === end[0] ? offsetOf(text, end[1]) : text.length;
  return [{ from, to, style }];
}
