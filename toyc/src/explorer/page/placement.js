// Places a graph without cycles in layers, from the top down.
//
// 1. A node goes below all of its inputs; one without inputs goes just above its first user.
// 2. A value that is used further down gets a narrow slot in each layer that it passes.
// 3. Sweeps down and up move each slot towards its neighbours, and then part those that overlap.

/**
 * @typedef {object} Slot
 * @property {number} layer
 * @property {number} x its middle
 * @property {number} width
 * @property {Slot[]} above
 * @property {Slot[]} below
 */

const GAP = 16;
const SWEEPS = 6;

/**
 * For each node: its own slot, and then those through which its value passes.
 * @param {{width: number, inputs: number[]}[]} nodes each after its inputs
 * @returns {Slot[][]}
 */
export function place(nodes) {
  const depths = depthsOf(nodes);
  /** @type {Slot[][]} */
  const layers = Array.from({ length: Math.max(...depths) + 1 }, () => []);
  /** @type {(layer: number, width: number, above: Slot[]) => Slot} */
  const addSlot = (layer, width, above) => {
    /** @type {Slot} */
    const slot = { layer, x: 0, width, above, below: [] };
    for (const other of above) other.below.push(slot);
    layers[layer].push(slot);
    return slot;
  };

  /** @type {Slot[][]} */
  const trails = [];
  nodes.forEach(({ width, inputs }, index) => {
    const above = inputs.map((input) => {
      const [trail, length] = [trails[input], depths[index] - depths[input]];
      while (trail.length < length) {
        trail.push(addSlot(depths[input] + trail.length, 0, trail.slice(-1)));
      }
      return trail[length - 1];
    });
    trails.push([addSlot(depths[index], width, above)]);
  });

  layers.forEach(part);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const layer of layers.toReversed()) pull(layer, "below");
    for (const layer of layers) pull(layer, "above");
  }
  return trails;
}

/** @param {{inputs: number[]}[]} nodes */
function depthsOf(nodes) {
  /** @type {number[]} */
  const depths = [];
  for (const { inputs } of nodes) depths.push(Math.max(-1, ...inputs.map((at) => depths[at])) + 1);
  return depths.map((depth, index) => {
    const users = depths.filter((_, user) => nodes[user].inputs.includes(index));
    return depth === 0 && users.length ? Math.min(...users) - 1 : depth;
  });
}

/**
 * @param {Slot[]} layer
 * @param {"above" | "below"} side
 */
function pull(layer, side) {
  for (const slot of layer) {
    const others = slot[side];
    if (others.length) slot.x = others.reduce((sum, { x }) => sum + x, 0) / others.length;
  }
  layer.sort((a, b) => a.x - b.x);
  part(layer);
}

/**
 * Takes the mean of pushing overlapping slots to the right, and of pushing them to the left.
 * @param {Slot[]} layer
 */
function part(layer) {
  const [right, left] = [layer.map(({ x }) => x), layer.map(({ x }) => x)];
  const room = (/** @type {number} */ at) => (layer[at].width + layer[at + 1].width) / 2 + GAP;
  for (let at = 0; at < layer.length - 1; at++) {
    right[at + 1] = Math.max(right[at + 1], right[at] + room(at));
  }
  for (let at = layer.length - 2; at >= 0; at--) {
    left[at] = Math.min(left[at], left[at + 1] - room(at));
  }
  layer.forEach((slot, at) => (slot.x = (right[at] + left[at]) / 2));
}
