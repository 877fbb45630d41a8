// Finds text in one pane: marks each match, counts them, and goes from one to the next.

import { byId } from "./dom.js";

/** @import { Mark } from "./colour.js" */
/** @import { Pane } from "./pane.js" */
/** @import { Row } from "./rows.js" */

export class Finder {
  input = /** @type {HTMLInputElement} */ (byId("find"));
  #panes;
  /** The pane that is searched. */
  #pane;
  /** @type {{row: number, from: number}[]} */
  #matches = [];
  /** The match that was last gone to, or -1. */
  #current = -1;

  /** @param {Pane[]} panes */
  constructor(panes) {
    this.#panes = panes;
    this.#pane = panes[0];
    for (const pane of panes) pane.matchesOn = (row) => this.#marks(pane.rows[row], row);
    this.input.addEventListener("input", () => this.#searchAnew());
  }

  /**
   * A click may be under way, so the rows must stay. Both panes have marks, and one shows them.
   * @param {Pane} pane
   * @param {string} name what to call it
   */
  lookIn(pane, name) {
    if (pane.element.matches(".searched")) return;
    this.#pane = pane;
    for (const other of this.#panes) other.element.classList.toggle("searched", other === pane);
    for (const mark of document.querySelectorAll(".current")) mark.classList.remove("current");
    byId("side").textContent = `Find in ${name}`;
    this.search();
  }

  /** Counts the matches among the rows that the pane now has. */
  search() {
    this.#matches = this.#pane.rows.flatMap((contents, row) =>
      offsetsOf(this.input.value, contents).map((from) => ({ row, from })),
    );
    this.#current = -1;
    this.#showCount();
  }

  clear() {
    this.input.value = "";
    this.#searchAnew();
  }

  #searchAnew() {
    this.search();
    for (const pane of this.#panes) pane.redraw();
  }

  /**
   * Chooses the row of the next match, going round at the ends.
   * @param {number} direction 1 or -1
   */
  advance(direction) {
    const [pane, matches] = [this.#pane, this.#matches];
    if (!matches.length) return;
    if (matches[this.#current]?.row === pane.cursor) {
      this.#current = (this.#current + direction + matches.length) % matches.length;
    } else if (direction > 0) {
      const below = matches.findIndex(({ row }) => row >= pane.cursor);
      this.#current = below < 0 ? 0 : below;
    } else {
      const above = matches.findLastIndex(({ row }) => row < pane.cursor);
      this.#current = above < 0 ? matches.length - 1 : above;
    }
    pane.choose(matches[this.#current].row);
    pane.revealMark("current");
    this.#showCount();
  }

  #showCount() {
    const [count, current] = [this.#matches.length, this.#current];
    const place = current < 0 ? `${count || "none"} found` : `${current + 1} of ${count}`;
    byId("found").textContent = this.input.value ? place : "";
    this.input.ariaInvalid = `${this.input.value !== "" && count === 0}`;
  }

  /**
   * @param {Row} contents
   * @param {number} row
   * @returns {Mark[]}
   */
  #marks(contents, row) {
    const current = this.#matches[this.#current];
    return offsetsOf(this.input.value, contents).map((from) => ({
      from,
      to: from + this.input.value.length,
      style: current?.row === row && current.from === from ? "match current" : "match",
    }));
  }
}

/**
 * A remark has no matches: it quotes its line, which would count twice.
 * @param {string} wanted
 * @param {Row} row
 */
function offsetsOf(wanted, { text, kind }) {
  const offsets = [];
  let at = wanted && kind !== "remark" ? text.indexOf(wanted) : -1;
  while (at >= 0) {
    offsets.push(at);
    at = text.indexOf(wanted, at + wanted.length);
  }
  return offsets;
}
