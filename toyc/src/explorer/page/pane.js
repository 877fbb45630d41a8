// A scrolling list of rows. Only those in sight are in the document, so any length is fast.

import { colour } from "./colour.js";
import { clamp, html, rem } from "./dom.js";

/** @import { Language } from "./data.js" */
/** @import { Mark } from "./colour.js" */
/** @import { Row } from "./rows.js" */

/** The height of a row, as in code.css. */
const ROW_REMS = 1.5;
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
    const width = (/** @type {Row} */ { text }) => text.replaceAll("\t", "        ").length;
    const widest = rows.reduce((most, row) => Math.max(most, width(row)), 0);
    const digits = `${rows.length}`.length;
    this.#sheet.style.height = `${(rows.length + 1) * ROW_REMS}rem`;
    this.#sheet.style.width = `${widest + digits + 5}ch`;
    this.#sheet.style.setProperty("--digits", `${digits}`);
    this.redraw();
  }

  redraw() {
    this.#drawn.clear();
    this.#sheet.replaceChildren();
    this.#fill();
  }

  /** The first row in sight, and how many fit. */
  get sight() {
    const height = ROW_REMS * rem();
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
    this.element.scrollTop = top * ROW_REMS * rem();
    this.#fill();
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
    const marks = [...(row.marks ?? []), ...this.marksOf(row)];
    const text = isCode ? colour(row.text, this.#language, marks) : [row.text];
    const number = html("span", "number", `${row.number ?? ""}`);
    const element = html("div", `row ${row.kind}`, number, html("span", "text", ...text));
    element.classList.toggle("chosen", isCode && this.isChosen(row));
    element.style.top = `${index * ROW_REMS}rem`;
    element.role = "option";
    element.ariaSelected = `${index === this.cursor}`;
    element.addEventListener("click", () => {
      // Dragging over text, to copy it, ends in a click too.
      if (getSelection()?.isCollapsed !== false) this.choose(index);
    });
    return element;
  }
}
