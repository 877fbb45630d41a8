// What is being shown, and what is chosen. Both sides highlight by the same lines of the source.

import { LEVELS } from "./data.js";
import { byId, clamp, counted, html } from "./dom.js";
import { PAGE_NODES, drawPage, partnersOf } from "./graph.js";
import { Pane } from "./pane.js";
import { diffRows, sourceRows, stepRows } from "./rows.js";
import { changesOf, listSteps, quoted, report } from "./steps.js";

/** @import { Place, Program } from "./data.js" */
/** @import { Row } from "./rows.js" */

export class Explorer {
  /** The views that are switched on. A step that lacks one shows its text. */
  #wanted = { diff: false, graph: false };
  #index = 0;
  /** The line chosen in the source, or 0. */
  #line = 0;
  /** The origin chosen in a step, or 0. */
  #origin = 0;
  /** The node of the graph that the keys move from, or -1. */
  #node = -1;
  /** The node that starts the page of the graph. */
  #first = 0;
  #drawing = byId("drawing");

  /** @param {Program} program */
  constructor(program) {
    this.program = program;
    this.source = new Pane(byId("source"), (row) => this.#chooseLine(row.line ?? 0));
    this.source.isChosen = ({ line }) => line === this.#line || this.#placesOn(line).length > 0;
    this.source.marksOf = (row) => this.#placesOn(row.number).map((at) => wordAt(row.text, at));
    this.source.show(sourceRows(program), program.language);
    this.stage = new Pane(byId("stage"), (row) => this.#chooseOrigin(row.origin ?? 0));
    this.stage.isChosen = (row) => this.#isChosen(row.origin ?? 0);
    this.buttons = listSteps(byId("steps"), program.steps, (index) => this.goTo(index));
    this.#drawing.addEventListener("click", ({ target }) => {
      const node = target instanceof Element && target.closest(".node");
      if (!(node instanceof SVGElement)) return;
      if (node.matches("figure:last-child *")) this.#node = Number(node.dataset.index);
      this.#chooseOrigin(Number(node.dataset.origin));
    });

    const showLine = (/** @type {number} */ line) =>
      this.source.choose(this.source.rows.findLastIndex((row) => row.number && row.number <= line));
    byId("problems").append(...program.problems.map((problem) => report(problem, showLine)));
    const failed = program.steps.findIndex((step) => !step.contents);
    const firstIr = program.steps.findIndex((step) => step.level !== "Syntax");
    this.goTo(failed < 0 ? firstIr : failed);
    this.source.reveal(this.source.rows.findIndex((row) => row.kind === "error"));
  }

  get #step() {
    return this.program.steps[this.#index];
  }

  /** The nodes of this step's graph. */
  get #nodes() {
    return this.#step.contents?.graph ?? [];
  }

  /** @param {"diff" | "graph"} view */
  #has(view) {
    return view === "diff" ? Boolean(this.#step.contents?.hunks) : this.#nodes.length > 0;
  }

  /** @param {"diff" | "graph"} view */
  shows(view) {
    return this.#wanted[view] && this.#has(view);
  }

  /** @param {"diff" | "graph"} view */
  toggle(view) {
    if (!this.#has(view)) return;
    this.#wanted[view] = !this.#wanted[view];
    this.goTo(this.#index);
  }

  /**
   * @param {number} direction 1 or -1
   * @param {boolean} skipsUnchanged
   */
  advance(direction, skipsUnchanged) {
    let index = this.#index + direction;
    while (skipsUnchanged && this.program.steps[index]?.isUnchanged) index += direction;
    if (this.program.steps[index]) this.goTo(index);
  }

  /** @param {number} index */
  goTo(index) {
    [this.#index, this.#node] = [index, -1];
    const { name, summary, level, emit, contents } = this.#step;
    this.buttons.forEach((button, at) => (button.ariaCurrent = `${at === index}`));
    this.buttons[index].scrollIntoView({ block: "nearest", inline: "nearest" });
    byId("step-name").textContent = name;
    byId("summary").replaceChildren(...quoted(summary));
    byId("emit").textContent = emit && `-emit=${emit}`;
    for (const view of /** @type {const} */ (["diff", "graph"])) {
      byId(view).toggleAttribute("disabled", !this.#has(view));
      byId(view).ariaPressed = `${this.shows(view)}`;
    }
    const hadFocus = document.activeElement?.matches("#stage, #drawing");
    byId("problems").hidden = Boolean(contents);
    this.#drawing.hidden = !this.shows("graph");
    this.stage.element.hidden = !contents || this.shows("graph");
    if (hadFocus) this.focusStep();

    this.stage.show(this.#rows(), LEVELS[level].language);
    this.stage.element.scrollTo(0, 0);
    if (this.shows("graph")) this.#drawFrom(this.#first);
    if (this.shows("diff")) this.stage.reveal(this.stage.rows.findIndex(isChange));
    this.#revealInStep();
    this.#highlight();
  }

  focusStep() {
    (this.shows("graph") ? this.#drawing : this.stage.element).focus();
  }

  #rows() {
    const [after, before] = [this.#step.contents, this.program.steps[this.#index - 1]?.contents];
    if (!after) return [];
    if (!before || !after.hunks || !this.shows("diff")) return stepRows(after.listing);
    return diffRows(before.listing, after.listing, after.hunks);
  }

  /** @param {number} node */
  #drawFrom(node) {
    const nodes = this.#nodes;
    const first = clamp(node, 0, nodes.length - PAGE_NODES);
    this.#first = first;
    if (!this.shows("diff")) {
      const page = drawPage({ nodes, side: "came" }, first);
      this.#drawing.replaceChildren(html("figure", "", ...page));
      return;
    }
    const { origins, steps } = this.program;
    const old = steps[this.#index - 1].contents?.graph ?? [];
    const [back, forth] = [partnersOf(nodes, old, origins), partnersOf(old, nodes, origins)];
    const oldFirst = first && (back.slice(first).find((partner) => partner >= 0) ?? 0);
    const before = drawPage({ nodes: old, side: "went", partners: forth }, oldFirst);
    const after = drawPage({ nodes, side: "came", partners: back, others: old }, first);
    this.#drawing.replaceChildren(
      html("figure", "", html("figcaption", "", "Before"), ...before),
      html("figure", "", html("figcaption", "", "After"), ...after),
    );
  }

  /** @param {number} origin */
  #isChosen(origin) {
    if (this.#origin) return origin === this.#origin;
    return this.program.origins[origin].some(([line]) => line === this.#line);
  }

  /**
   * The places of the chosen origin that are on a line.
   * @param {number | undefined} line
   */
  #placesOn(line) {
    return this.program.origins[this.#origin].filter((place) => place[0] === line);
  }

  /** @param {number} line */
  #chooseLine(line) {
    [this.#line, this.#origin, this.stage.cursor] = [line, 0, -1];
    this.#revealInStep();
    this.#highlight();
  }

  /** @param {number} origin */
  #chooseOrigin(origin) {
    [this.#line, this.#origin] = [0, origin];
    const line = this.program.origins[origin].at(0)?.[0] ?? 0;
    this.source.cursor = this.source.rows.findIndex((row) => row.number === line);
    this.source.reveal(this.source.cursor);
    this.#highlight();
  }

  chooseNothing() {
    this.source.cursor = -1;
    this.#chooseLine(0);
  }

  /** @param {number} distance how many nodes further on */
  moveInGraph(distance) {
    const from = this.#node < 0 ? this.#first - Math.sign(distance) : this.#node;
    this.#revealNode(clamp(from + distance, 0, this.#nodes.length - 1));
    this.#chooseOrigin(this.#nodes[this.#node].origin);
  }

  /** @param {number} index */
  #revealNode(index) {
    this.#node = index;
    // The nodes that follow are probably from the same line, so they must be on the page too.
    const isWellInside = this.#first <= index && index < this.#first + PAGE_NODES * 0.75;
    if (!isWellInside) this.#drawFrom(index - PAGE_NODES / 4);
    const node = this.#drawing.querySelector(`figure:last-child [data-index="${index}"]`);
    node?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  #revealInStep() {
    if (this.shows("graph")) {
      const index = this.#nodes.findIndex(({ origin }) => this.#isChosen(origin));
      if (index >= 0) this.#revealNode(index);
      return;
    }
    this.stage.cursor = this.stage.rows.findIndex(this.stage.isChosen);
    this.stage.reveal(this.stage.cursor);
  }

  /**
   * To the next page of the graph; or else to the next run of highlighted or changed rows.
   * @param {number} direction 1 or -1
   */
  jump(direction) {
    if (this.shows("graph")) {
      this.#node = -1;
      this.#drawFrom(this.#first + direction * PAGE_NODES);
      this.#drawing.scrollTo(0, 0);
    } else {
      const { rows, isChosen } = this.stage;
      const test = rows.some(isChosen) ? isChosen : isChange;
      const startsRun = (/** @type {Row} */ row, /** @type {number} */ at) =>
        test(row) && !(at > 0 && test(rows[at - 1]));
      this.stage.cursor = this.stage.search(direction, startsRun);
      this.stage.reveal(this.stage.cursor);
    }
    this.#highlight();
  }

  #highlight() {
    this.source.redraw();
    this.stage.redraw();
    for (const node of this.#drawing.querySelectorAll(".node")) {
      node.classList.toggle("chosen", this.#isChosen(Number(node.getAttribute("data-origin"))));
    }
    const { rows, isChosen } = this.stage;
    const canJump = this.shows("graph")
      ? this.#nodes.length > PAGE_NODES
      : rows.some((row) => isChosen(row) || isChange(row));
    for (const id of ["previous", "next"]) byId(id).toggleAttribute("disabled", !canJump);
    byId("status").textContent = this.#status().join(" · ");
  }

  #status() {
    const { contents, isUnchanged } = this.#step;
    if (!contents) return ["The compilation stopped here"];
    const isGraph = this.shows("graph");
    const noun = isGraph ? "node" : "line";
    const items = isGraph ? this.#nodes : this.stage.rows.filter((row) => row.number);
    const facts = [counted(items.length, noun)];
    if (isGraph && items.length > PAGE_NODES) {
      facts.push(`showing ${this.#first + 1} to ${this.#first + PAGE_NODES}`);
    }
    const { came, went } = changesOf(this.#step);
    if (isUnchanged) facts.push("this pass changed nothing");
    else if (this.shows("diff") && !isGraph) facts.push(`${came} added, ${went} removed`);

    const chosen = items.filter(({ origin = 0 }) => this.#isChosen(origin)).length;
    const places = this.program.origins[this.#origin].map((place) => place.join(":"));
    const from = places.join(", inlined at ") || this.#line;
    if (from) facts.push(`${chosen || "none"} from line ${from}`);
    return facts;
  }
}

/** @param {Row} row */
function isChange({ kind }) {
  return kind === "came" || kind === "went";
}

/**
 * A mark on the word, or else the character, that starts at a place.
 * @param {string} text
 * @param {Place} place
 */
function wordAt(text, [, column]) {
  const word = /^[\w.]+/.exec([...text].slice(column - 1).join(""));
  return { from: column - 1, to: column - 1 + (word?.[0].length ?? 1), style: "pointed" };
}
