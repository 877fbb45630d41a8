// The view of a step as a graph: alone, or beside the graph before the pass. It has pages.

import { clamp, counted, html } from "./dom.js";
import { drawFunctions, shapesOf } from "./graph.js";
import { pairUp } from "./pairing.js";

/** @import { GraphNode } from "./data.js" */
/** @import { Pair } from "./pairing.js" */

/** Counts the nodes of both graphs of a diff, so that each is on some page. */
const PAGE_NODES = 60;

export class Drawing {
  /** @type {(origin: number) => boolean} */
  isChosen = () => false;
  /** @type {Record<keyof Pair, GraphNode[]>} */
  #graphs = { before: [], after: [] };
  #isDiff = false;
  /** @type {Pair[]} */
  #pairs = [];
  /** The pair that starts the page. */
  #first = 0;
  /** The pair that the keys move from, or -1. */
  #cursor = -1;

  /**
   * @param {HTMLElement} element
   * @param {(origin: number) => void} onChoose
   */
  constructor(element, onChoose) {
    this.element = element;
    this.onChoose = onChoose;
    element.addEventListener("click", ({ target }) => {
      const node = target instanceof Element && target.closest(".node");
      if (!node) return;
      this.#cursor = Number(node.getAttribute("data-pair"));
      onChoose(this.#originOf(this.#cursor));
    });
  }

  /**
   * @param {GraphNode[]} after
   * @param {GraphNode[]} [before] for a diff
   */
  show(after, before) {
    this.#graphs = { before: before ?? [], after };
    this.#isDiff = before !== undefined;
    this.#pairs = pairUp(this.#graphs.before, after);
    this.#cursor = -1;
    this.#drawFrom(this.#first);
  }

  get hasPages() {
    return this.#pairs.length > PAGE_NODES;
  }

  /** @param {number} direction 1 or -1 */
  turnPage(direction) {
    this.#cursor = -1;
    this.#drawFrom(this.#first + direction * PAGE_NODES);
  }

  /** @param {number} distance how many nodes further on to choose */
  move(distance) {
    const from = this.#cursor < 0 ? this.#first - Math.sign(distance) : this.#cursor;
    this.#reveal(clamp(from + distance, 0, this.#pairs.length - 1));
    this.onChoose(this.#originOf(this.#cursor));
  }

  /** Goes to the first chosen node that is in this step, or else to one that its pass removed. */
  revealChosen() {
    const chosen = [...this.#pairs.keys()].filter((pair) => this.isChosen(this.#originOf(pair)));
    if (chosen.length) this.#reveal(chosen.find((at) => this.#pairs[at].after >= 0) ?? chosen[0]);
  }

  /** Each graph scrolls by itself, so that both stay in sight. */
  get scrollers() {
    return [...this.element.children];
  }

  revealEnd() {
    for (const figure of this.scrollers) figure.scrollLeft = figure.scrollWidth;
  }

  highlight() {
    for (const node of this.element.querySelectorAll(".node")) {
      const origin = this.#originOf(Number(node.getAttribute("data-pair")));
      node.classList.toggle("chosen", this.isChosen(origin));
    }
  }

  /** What the status line says of the graph. */
  facts() {
    const { before, after } = this.#graphs;
    const facts = [counted(after.length, "node")];
    if (this.#isDiff) {
      const all = this.#pairs.length;
      facts.push(`${all - before.length} added, ${all - after.length} removed`);
    } else if (this.hasPages) {
      facts.push(`showing ${this.#first + 1} to ${this.#first + PAGE_NODES}`);
    }
    return facts;
  }

  /** @param {number} pair */
  #originOf(pair) {
    const { before, after } = this.#pairs[pair];
    return (this.#graphs.after[after] ?? this.#graphs.before[before]).origin;
  }

  /** @param {number} pair */
  #reveal(pair) {
    this.#cursor = pair;
    // The nodes that follow are probably from the same line, so they must be on the page too.
    const isWellInside = this.#first <= pair && pair < this.#first + PAGE_NODES * 0.75;
    if (!isWellInside) this.#drawFrom(pair - PAGE_NODES / 4);
    for (const node of this.element.querySelectorAll(`[data-pair="${pair}"]`)) {
      node.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  }

  /** @param {number} pair */
  #drawFrom(pair) {
    this.#first = clamp(pair, 0, this.#pairs.length - PAGE_NODES);
    const before = this.#isDiff ? [this.#figure("before")] : [];
    this.element.replaceChildren(...before, this.#figure("after"));
    this.element.classList.toggle("diff", this.#isDiff);
    const widths = [...this.element.querySelectorAll("svg")].map((it) => it.viewBox.baseVal.width);
    this.element.style.setProperty("--widest", `${Math.max(1, ...widths)}`);
  }

  /** @param {keyof Pair} side */
  #figure(side) {
    const nodes = this.#graphs[side];
    const onPage = this.#pairs.slice(this.#first, this.#first + PAGE_NODES);
    const page = onPage.map((pair) => pair[side]).filter((index) => index >= 0);
    page.sort((a, b) => a - b);

    const pairOf = new Map(this.#pairs.map((pair, at) => [pair[side], at]));
    const oldShapes = shapesOf(this.#graphs.before);
    const functions = drawFunctions(nodes, page, (index, shape) => {
      const pair = pairOf.get(index) ?? -1;
      const { before, after } = this.#pairs[pair];
      const change = !this.#isDiff ? "" : before < 0 ? "came" : after < 0 ? "went" : "";
      return { pair, change, hasNewShape: (oldShapes.get(before) ?? shape) !== shape };
    });
    if (!this.#isDiff) return html("figure", "", ...functions);

    const title = side === "before" ? "Before" : "After";
    const share = this.hasPages ? ` · ${page.length || "none"} of ${nodes.length} nodes` : "";
    return html("figure", "", html("figcaption", "", title + share), ...functions);
  }
}
