// What is being shown, and what is chosen. Both sides highlight by the same choice.

import { Choice } from "./choice.js";
import { LEVELS } from "./data.js";
import { byId, counted } from "./dom.js";
import { Drawing } from "./drawing.js";
import { Finder } from "./find.js";
import { Pane } from "./pane.js";
import { diffRows, sourceRows, stepRows } from "./rows.js";
import { changesOf, listSteps, quoted, report } from "./steps.js";

/** @import { Contents, Program } from "./data.js" */
/** @import { Row } from "./rows.js" */
/** @typedef {(typeof VIEWS)[number]} View */

/** What can be switched on and off. */
const VIEWS = /** @type {const} */ (["source", "diff", "graph", "zoom"]);

export class Explorer {
  /** The step that is shown. */
  index = 0;
  /**
   * The views that are switched on. A step that lacks one shows its text.
   * @type {Set<View>}
   */
  views = new Set();
  showsRemarks = true;
  source = new Pane(byId("source"), (row) => this.#chooseInSource(row));
  stage = new Pane(byId("stage"), (row) => this.#chooseOrigin(row.origin ?? 0));
  drawing = new Drawing(byId("drawing"), (origin) => this.#chooseOrigin(origin));
  finder = new Finder([this.source, this.stage]);
  /** The side that was last used, in which the keys move and text is found. */
  #side = this.source;

  /** @param {Program} program */
  constructor(program) {
    this.program = program;
    this.choice = new Choice(program.origins);
    this.source.isChosen = ({ line }) => line !== undefined && this.choice.hasLine(line);
    this.source.marksOf = (row) => this.choice.marksOn(row);
    this.source.isOfStep = ({ step }) => step === this.index;
    this.stage.isChosen = ({ origin = 0 }) => this.choice.hasOrigin(origin);
    this.drawing.isChosen = (origin) => this.choice.hasOrigin(origin);
    this.source.element.addEventListener("focus", () => this.#use(this.source));
    this.stage.element.addEventListener("focus", () => this.#use(this.stage));
    this.drawing.element.addEventListener("focusin", () => this.#use(this.stage));

    byId("remarks").hidden = !program.remarks.length;
    this.#use(this.source);
    this.buttons = listSteps(byId("steps"), program.steps, (index) => this.goTo(index));
    const showLine = (/** @type {number} */ line) => {
      if (!this.shows("source")) this.toggle("source");
      this.source.choose(this.source.rows.findLastIndex((row) => row.number && row.number <= line));
    };
    byId("problems").append(...program.problems.map((problem) => report(problem, showLine)));
  }

  /**
   * Unless told otherwise, starts at the step that failed, or else at the first IR.
   * @param {{step?: number, line: number, views?: string[], showsRemarks: boolean}} view
   */
  open({ step, line, views = ["source"], showsRemarks }) {
    this.#showSource(showsRemarks);
    const failed = this.program.steps.findIndex(({ contents }) => !contents);
    const firstIr = this.program.steps.findIndex(({ level }) => level !== "Syntax");
    this.views = new Set(VIEWS.filter((view) => views.includes(view)));
    this.source.cursor = this.source.rows.findIndex((row) => row.number === line);
    this.choice = new Choice(this.program.origins, this.source.cursor < 0 ? {} : { line });
    this.goTo(step ?? (failed < 0 ? firstIr : failed));
    const error = this.source.rows.findIndex((row) => row.kind === "error");
    this.source.reveal(error < 0 ? this.source.cursor : error);
  }

  /** @param {boolean} showsRemarks */
  #showSource(showsRemarks) {
    this.showsRemarks = showsRemarks;
    byId("remarks").ariaPressed = `${showsRemarks}`;
    this.source.show(sourceRows(this.program, showsRemarks), this.program.language);
  }

  toggleRemarks() {
    if (!this.program.remarks.length) return;
    this.#showSource(!this.showsRemarks);
    this.source.cursor = this.source.rows.findIndex((row) => row.number === this.choice.line);
    this.finder.search();
    this.redraw();
  }

  get #step() {
    return this.program.steps[this.index];
  }

  /** @param {View} view */
  #has(view) {
    const { hunks, graph = [] } = this.#step.contents ?? {};
    const hasGraph = graph.length > 0;
    const zoom = hasGraph && this.views.has("graph");
    return { source: true, diff: Boolean(hunks), graph: hasGraph, zoom }[view];
  }

  /** @param {View} view */
  shows(view) {
    return this.views.has(view) && this.#has(view);
  }

  /** @param {View} view */
  toggle(view) {
    if (!this.#has(view)) return;
    if (!this.views.delete(view)) this.views.add(view);
    if (view !== "source") return this.goTo(this.index);
    this.#arrange();
    this.redraw();
  }

  /**
   * @param {number} direction 1 or -1
   * @param {boolean} skipsUnchanged
   */
  advance(direction, skipsUnchanged) {
    let index = this.index + direction;
    while (skipsUnchanged && this.program.steps[index]?.isUnchanged) index += direction;
    if (this.program.steps[index]) this.goTo(index);
  }

  /** @param {number} index */
  goTo(index) {
    this.index = index;
    const { name, summary, level, emit, contents } = this.#step;
    this.buttons.forEach((button, at) => (button.ariaCurrent = `${at === index}`));
    this.buttons[index].scrollIntoView({ block: "nearest", inline: "nearest" });
    byId("step-name").textContent = name;
    byId("summary").replaceChildren(...quoted(summary));
    byId("emit").textContent = emit && `-emit=${emit}`;
    this.#arrange();

    const before = this.shows("diff") ? this.program.steps[index - 1].contents : null;
    this.stage.show(rowsOf(contents, before), LEVELS[level].language);
    this.stage.element.scrollTo(0, 0);
    this.finder.search();
    if (contents && this.shows("graph")) this.drawing.show(contents.graph, before?.graph);
    if (before) this.stage.reveal(this.stage.rows.findIndex(isChange));
    this.#revealInStep();
    this.#highlight();
  }

  /** Shows and hides the parts of the page. */
  #arrange() {
    for (const view of VIEWS) {
      const button = byId(view === "source" ? "show-source" : view);
      button.toggleAttribute("disabled", !this.#has(view));
      button.ariaPressed = `${this.shows(view)}`;
    }
    const hadFocus = document.activeElement?.matches("#stage, #drawing");
    byId("source-side").hidden = !this.shows("source");
    byId("problems").hidden = Boolean(this.#step.contents);
    this.drawing.element.hidden = !this.shows("graph");
    this.drawing.element.classList.toggle("zoomed", this.shows("zoom"));
    this.stage.element.hidden = !this.#step.contents || this.shows("graph");
    if (!this.shows("source")) this.#use(this.stage);
    if (hadFocus) this.inUse.element.focus();
  }

  /** @param {Pane} side */
  #use(side) {
    this.#side = side;
    this.finder.lookIn(side, side === this.source ? "source" : "step");
  }

  /** What the keys move in. */
  get inUse() {
    return this.#side === this.stage && this.shows("graph") ? this.drawing : this.#side;
  }

  switchSides() {
    if (!this.shows("source")) this.toggle("source");
    this.#use(this.#side === this.source ? this.stage : this.source);
    this.inUse.element.focus();
  }

  /** @param {number} direction 1 or -1 */
  find(direction) {
    if (this.inUse === this.drawing) this.toggle("graph");
    this.finder.advance(direction);
  }

  /** For when the panes, or their rows, have changed size. */
  redraw() {
    for (const pane of [this.source, this.stage]) {
      pane.redraw();
      pane.reveal(pane.cursor);
    }
  }

  /**
   * A remark leads to the step that made it, and there to its expression.
   * @param {Row} row
   */
  #chooseInSource({ line = 0, origin, step }) {
    if (step === undefined) return this.#chooseLine(line);
    this.choice = new Choice(this.program.origins, { origin });
    this.goTo(step);
  }

  /** @param {number} line */
  #chooseLine(line) {
    this.choice = new Choice(this.program.origins, { line });
    this.#revealInStep();
    this.#highlight();
  }

  /** @param {number} origin */
  #chooseOrigin(origin) {
    this.choice = new Choice(this.program.origins, { origin });
    this.source.cursor = this.source.rows.findIndex((row) => row.number === this.choice.line);
    this.source.reveal(this.source.cursor);
    this.#highlight();
    this.source.revealMark("pointed");
  }

  chooseNothing() {
    this.source.cursor = -1;
    this.finder.clear();
    this.#chooseLine(0);
  }

  #revealInStep() {
    if (this.shows("graph")) return this.drawing.revealChosen();
    this.stage.cursor = this.stage.rows.findIndex(this.stage.isChosen);
    this.stage.reveal(this.stage.cursor);
  }

  /**
   * To the next page of the graph; or else to the next run of highlighted or changed rows.
   * @param {number} direction 1 or -1
   */
  jump(direction) {
    if (this.shows("graph")) {
      this.drawing.turnPage(direction);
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
    this.drawing.highlight();
    const { rows, isChosen } = this.stage;
    const canJump = this.shows("graph")
      ? this.drawing.hasPages
      : rows.some((row) => isChosen(row) || isChange(row));
    for (const id of ["previous", "next"]) byId(id).toggleAttribute("disabled", !canJump);
    byId("status").textContent = this.#status().join(" · ");
  }

  #status() {
    const { contents, isUnchanged } = this.#step;
    if (!contents) return ["The compilation stopped here"];
    const isGraph = this.shows("graph");
    const items = isGraph ? contents.graph : this.stage.rows.filter((row) => row.number);
    const facts = isGraph ? this.drawing.facts() : [counted(items.length, "line")];
    const { came, went } = changesOf(this.#step);
    if (isUnchanged) facts.push("this pass changed nothing");
    else if (this.shows("diff") && !isGraph) facts.push(`${came} added, ${went} removed`);

    const remarks = this.program.remarks.filter(({ step }) => step === this.index).length;
    if (remarks) facts.push(counted(remarks, "remark"));

    const chosen = items.filter(({ origin = 0 }) => this.choice.hasOrigin(origin)).length;
    if (this.choice.line) facts.push(`${chosen || "none"} from ${this.choice.describe()}`);
    return facts;
  }
}

/**
 * @param {Contents | null} after
 * @param {Contents | null} before for a diff
 */
function rowsOf(after, before) {
  if (!after) return [];
  if (!before || !after.hunks) return stepRows(after.listing);
  return diffRows(before.listing, after.listing, after.hunks);
}

/** @param {Row} row */
function isChange({ kind }) {
  return kind === "came" || kind === "went";
}
