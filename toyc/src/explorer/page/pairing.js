// Which nodes of the graph a pass kept, which it removed, and which it added.

/** @import { GraphNode } from "./data.js" */
/**
 * One operation's index in the graph before a pass, and in that after it; -1 where it is not.
 * @typedef {{before: number, after: number}} Pair
 */

/**
 * Every node of both graphs, once, in the order of the IR. A node is kept if it is the same
 * operation, from the same origin, in the same function; so an inlined copy is new.
 * @param {GraphNode[]} olds
 * @param {GraphNode[]} news
 */
export function pairUp(olds, news) {
  const key = (/** @type {GraphNode} */ node) => `${node.function} ${node.origin} ${node.label}`;
  const waiting = Map.groupBy(olds.keys(), (index) => key(olds[index]));
  const partners = news.map((node) => waiting.get(key(node))?.shift() ?? -1);
  const kept = new Set(partners);

  /** @type {Pair[]} */
  const pairs = [];
  let next = 0;
  const addRemovedUpTo = (/** @type {number} */ end) => {
    for (; next < end; next++) {
      if (!kept.has(next)) pairs.push({ before: next, after: -1 });
    }
  };
  partners.forEach((before, after) => {
    addRemovedUpTo(before);
    pairs.push({ before, after });
  });
  addRemovedUpTo(olds.length);
  return pairs;
}
