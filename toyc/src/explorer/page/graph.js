// Draws nodes of the dataflow graph, and the edges between them.

import { clamp, html, svg } from "./dom.js";
import { place } from "./placement.js";

/** @import { GraphNode } from "./data.js" */
/** @import { Slot } from "./placement.js" */
/**
 * @typedef {object} Fate What a pass did to a node.
 * @property {number} pair the node's number in both graphs
 * @property {"" | "came" | "went"} change
 * @property {boolean} hasNewShape
 */

// In pixels, at the usual size of text.
const CHARACTER = 8.5;
const NODE_HEIGHT = 28;
const STEM = 27;
const LAYER_HEIGHT = 78;

/**
 * The shape of each node's value, where it has a user.
 * @param {GraphNode[]} nodes
 */
export function shapesOf(nodes) {
  /** @type {Map<number, Set<string>>} */
  const shapes = new Map();
  for (const [from, shape] of nodes.flatMap(({ inputs }) => inputs)) {
    shapes.set(from, (shapes.get(from) ?? new Set()).add(shape));
  }
  return new Map([...shapes].map(([from, all]) => [from, [...all].join(", ")]));
}

/**
 * A box for each function that has nodes on the page.
 * @param {GraphNode[]} nodes
 * @param {number[]} page which of them to draw, in order
 * @param {(index: number, shape: string) => Fate} fateOf
 */
export function drawFunctions(nodes, page, fateOf) {
  const shapes = shapesOf(nodes);
  return [...Map.groupBy(page, (index) => nodes[index].function)].map(([name, own]) => {
    const inputs = own.flatMap((index) => nodes[index].inputs.map(([from]) => from));
    const shown = [...new Set([...inputs.filter((from) => !own.includes(from)), ...own])];
    const boxes = shown.map((index) => {
      const { label, kind } = nodes[index];
      const isElsewhere = !own.includes(index);
      const shape = shapes.get(index) ?? "";
      const { pair, change, hasNewShape } = fateOf(index, shape);
      return {
        label,
        shape,
        width: Math.max(label.length, shape.length) * CHARACTER + 22,
        inputs: isElsewhere ? [] : nodes[index].inputs.map(([from]) => shown.indexOf(from)),
        shapeStyle: shape === "?" ? "unknown" : hasNewShape ? "came" : "",
        attributes: {
          class: `node ${kind} ${isElsewhere ? "elsewhere" : ""} ${change}`,
          "data-pair": pair,
        },
      };
    });
    return html("div", "function", html("h3", "symbol", `@${name}`), drawFunction(boxes));
  });
}

/**
 * @param {{label: string, shape: string, width: number, inputs: number[], shapeStyle: string,
 *   attributes: Record<string, string | number>}[]} boxes
 */
function drawFunction(boxes) {
  const trails = place(boxes);
  const slots = trails.flat();
  const left = Math.min(...slots.map(({ x, width }) => x - width / 2)) - 4;
  const width = Math.max(...slots.map(({ x, width }) => x + width / 2)) + 4 - left;
  const feet = trails.map(([slot], at) => topOf(slot) + (boxes[at].shape ? STEM : 0));
  const height = Math.max(...feet) + NODE_HEIGHT + 8;
  const drawing = svg("svg", { viewBox: `${left} -4 ${width} ${height}` });
  drawing.style.setProperty("--width", `${width}`);

  boxes.forEach(({ inputs }, index) => {
    const [user] = trails[index];
    const routes = inputs.map((input) =>
      trails[input].slice(0, user.layer - trails[input][0].layer),
    );
    routes.sort((a, b) => a[a.length - 1].x - b[b.length - 1].x);
    routes.forEach((route, port) => {
      const spread = Math.min(22, user.width / routes.length);
      drawing.append(...drawEdge(route, user.x + (port - (routes.length - 1) / 2) * spread));
    });
  });
  boxes.forEach(({ label, shape, shapeStyle, attributes }, index) => {
    const [slot] = trails[index];
    drawing.append(svg("g", attributes, ...drawBox(label, slot.x, topOf(slot), NODE_HEIGHT, 7)));
    if (!shape) return;
    const pill = drawBox(shape, slot.x, topOf(slot) + NODE_HEIGHT + 6, 18, 9);
    drawing.append(svg("g", { class: `shape ${shapeStyle}` }, ...pill));
  });
  return drawing;
}

/** @param {{layer: number}} slot */
function topOf({ layer }) {
  return layer * LAYER_HEIGHT;
}

/**
 * Straight down through each slot, and in a curve from one to the next.
 * @param {Slot[]} route
 * @param {number} end where it meets the node in the layer below
 */
function drawEdge(route, end) {
  const ARROW = 6;
  let path = `M${route[0].x} ${topOf(route[0]) + NODE_HEIGHT}`;
  let y = 0;
  route.forEach((slot, index) => {
    const [next, foot] = [route.at(index + 1), topOf(slot) + NODE_HEIGHT + STEM - 4];
    const x = next?.x ?? end;
    y = topOf(slot) + LAYER_HEIGHT - (next ? 0 : ARROW);
    const bend = clamp(Math.abs(x - slot.x) / 4, 8, 16);
    path += ` V${foot} C${slot.x} ${foot + bend} ${x} ${y - bend} ${x} ${y}`;
  });
  return [
    svg("path", { class: "edge", d: path }),
    svg("path", { class: "arrow", d: `M${end - 4} ${y - 1} h8 l-4 ${ARROW + 1} z` }),
  ];
}

/**
 * @param {string} text
 * @param {number} x the middle
 * @param {number} y the top
 * @param {number} height
 * @param {number} rx the radius of the corners
 */
function drawBox(text, x, y, height, rx) {
  const width = text.length * CHARACTER + height * 0.75;
  return [
    svg("rect", { x: x - width / 2, y, width, height, rx }),
    svg("text", { x, y: y + height / 2 }, text),
  ];
}
