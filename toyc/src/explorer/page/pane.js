// A scrolling list of rows. Only those in sight are in the document, so any length is fast.

import { colour } from "./colour.js";
import { clamp, html } from "./dom.js";
import { look } from "./look.js";

/** @import { Language } from "./data.js" */
/** @import { Mark } from "./colour.js" */
/** @import { Row } from "./rows.js" */

/** The height of a row over the size of the text, as in code.css. */
const LEADING = 1.5;
const SPARE_ROWS = 20;

export class Pane {
  /** @type {Row[]} */
  rows = [];
  /** The row that the keys move from, or -1. */
  cursor = -1;
  /** @type {(row: Row) => boolean} */
  isChosen = () => false;
  /** @type {(row: Row) => Mark[]} */
  marksOf = () => [];
  /** @type {(row: Row) => boolean} */
  isOfStep = () => false;
  /** @type {(index: number) => Mark[]} */
  matchesOn = () => [];
  /** @type {Language} */
  #language = "toy";
  #sheet = html("div", "sheet");
  /** @type {Map<number, HTMLElement>} */
  #drawn = new Map();

  /**
   * @param {HTMLElement} element
   * @param {(row: Row) => void} onChoose
   */
  constructor(element, onChoose) {
    this.element = element;
    this.onChoose = onChoose;
    element.append(this.#sheet);
    element.addEventListener("scroll", () => this.#fill());
    new ResizeObserver(() => this.#fill()).observe(element);
  }

  /**
   * @param {Row[]} rows
   * @param {Language} language
   */
  show(rows, language) {
    [this.rows, this.#language, this.cursor] = [rows, language, -1];
    const width = (/** @type {Row} */ { indent = "", text }) =>
      (indent + text).replaceAll("\t", "        ").length;
    const widest = rows.reduce((most, row) => Math.max(most, width(row)), 0);
    const digits = `${rows.length}`.length;
    this.#sheet.style.height = `calc(${rows.length + 1} * var(--row))`;
    this.#sheet.style.width = `${widest + digits + 5}ch`;
    this.#sheet.style.setProperty("--digits", `${digits}`);
    this.redraw();
  }

  redraw() {
    this.#drawn.clear();
    this.#sheet.replaceChildren();
    this.#fill();
  }

  get scrollers() {
    return [this.element];
  }

  /** The first row in sight, and how many fit. */
  get sight() {
    const height = LEADING * look.textSize;
    const first = Math.round(this.element.scrollTop / height);
    return { first, count: Math.floor(this.element.clientHeight / height) };
  }

  /**
   * Scrolls to a row, unless it is in sight.
   * @param {number} index -1 for none
   */
  reveal(index) {
    const { first, count } = this.sight;
    if (index < 0 || (first <= index && index < first + count)) return;
    const isNear = first - 1 <= index && index <= first + count;
    const top = isNear ? first + Math.sign(index - first) : index - Math.floor(count / 4);
    this.element.scrollTop = top * LEADING * look.textSize;
    this.#fill();
  }

  /**
   * Scrolls sideways no further than it takes to show what has a style, in the cursor's row.
   * @param {string} style
   */
  revealMark(style) {
    const row = this.#drawn.get(this.cursor);
    const pieces = [...(row?.getElementsByClassName(style) ?? [])];
    if (!row || !pieces.length) return;
    this.element.scrollLeft = 0;
    const margin = row.children[0].getBoundingClientRect().right;
    const toStart = pieces[0].getBoundingClientRect().left - margin;
    this.element.scrollLeft = Math.min(toStart, this.#distanceTo(pieces));
  }

  /** Scrolls to the end of the cursor's row; without one, to that of the longest row in sight. */
  revealEnd() {
    const { first, count } = this.sight;
    const inSight = [...this.#drawn.keys()].filter((at) => first <= at && at < first + count);
    const rows = inSight.includes(this.cursor) ? [this.cursor] : inSight;
    this.element.scrollLeft = 0;
    const texts = rows.flatMap((at) => this.#drawn.get(at)?.lastElementChild ?? []);
    this.element.scrollLeft = this.#distanceTo(texts);
  }

  /**
   * How much further the pane must scroll to show the ends of some elements, and a space.
   * @param {Element[]} elements
   */
  #distanceTo(elements) {
    const edge = this.element.getBoundingClientRect().left + this.element.clientWidth;
    const ends = elements.map((element) => element.getBoundingClientRect().right);
    return Math.max(0, ...ends) + look.textSize / 2 - edge;
  }

  /** @param {number} distance how many rows further on to choose */
  move(distance) {
    const startsInSight = this.cursor < 0 && Math.abs(distance) === 1;
    const wanted = startsInSight ? this.sight.first : this.cursor + distance;
    // To choose a remark is to leave for its step, so the keys pass over remarks.
    const isStop = (/** @type {Row} */ row) => row.kind !== "remark";
    const below = this.rows.findIndex((row, at) => at >= wanted && isStop(row));
    const above = this.rows.findLastIndex((row, at) => at <= wanted && isStop(row));
    this.choose((distance > 0 && below >= 0) || above < 0 ? below : above);
  }

  /** @param {number} index */
  choose(index) {
    if (!this.rows.length) return;
    this.cursor = clamp(index, 0, this.rows.length - 1);
    this.onChoose(this.rows[this.cursor]);
    this.reveal(this.cursor);
  }

  /**
   * The next row in a direction that passes a test, going round at the ends; or -1.
   * @param {number} direction 1 or -1
   * @param {(row: Row, index: number) => boolean} test
   */
  search(direction, test) {
    const count = this.rows.length;
    const from = this.cursor < 0 && direction < 0 ? 0 : this.cursor;
    for (let distance = 1; distance <= count; distance++) {
      const index = (from + direction * distance + count) % count;
      if (test(this.rows[index], index)) return index;
    }
    return -1;
  }

  #fill() {
    const { first, count } = this.sight;
    const from = Math.max(first - SPARE_ROWS, 0);
    const to = Math.min(first + count + SPARE_ROWS, this.rows.length);
    for (const [index, element] of this.#drawn) {
      if (from <= index && index < to) continue;
      element.remove();
      this.#drawn.delete(index);
    }
    // The document keeps the order of the rows, for copying and for screen readers.
    for (let index = to - 1; index >= from; index--) {
      if (this.#drawn.has(index)) continue;
      const element = this.#draw(index);
      this.#sheet.insertBefore(element, this.#drawn.get(index + 1) ?? null);
      this.#drawn.set(index, element);
    }
  }

  /** @param {number} index */
  #draw(index) {
    const row = this.rows[index];
    const isCode = ["", "came", "went"].includes(row.kind);
    const marks = [...(row.marks ?? []), ...this.marksOf(row), ...this.matchesOn(index)];
    const text = html("span", "text", ...colour(row.text, isCode ? this.#language : null, marks));
    if (row.indent) text.dataset.indent = row.indent;
    const number = html("span", "number", `${row.number ?? ""}`);
    const element = html("div", `row ${row.kind}`, number, text);
    element.classList.toggle("chosen", isCode && this.isChosen(row));
    element.classList.toggle("of-step", this.isOfStep(row));
    if (row.kind === "remark") element.title = row.text;
    element.style.top = `calc(${index} * var(--row))`;
    element.role = "option";
    element.ariaSelected = `${index === this.cursor}`;
    element.addEventListener("click", () => {
      // Dragging over text, to copy it, ends in a click too.
      if (getSelection()?.isCollapsed !== false) this.choose(index);
    });
    return element;
  }
}
