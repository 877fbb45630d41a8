// What the compiler tells the page; data.rs has the same types, and says what the fields mean.

/**
 * @typedef {[line: number, column: number]} Place
 * @typedef {{start: Place, end: Place}} Extent
 * @typedef {{written: Extent[], calls: Extent[]}} Trail
 * @typedef {"toy" | "ast" | "mlir" | "llvm" | "assembly"} Language
 * @typedef {"Syntax" | "ToyDialect" | "Linalg" | "CoreDialects" | "GpuDialect" | "SpirvDialect"
 *   | "LlvmDialect" | "LlvmIr" | "Assembly" | "Ptx"} Level
 * @typedef {{rows: string[], origins: number[], omitted: number}} Listing
 * @typedef {[wentFrom: number, wentTo: number, cameFrom: number, cameTo: number]} Hunk
 * @typedef {{function: string, label: string, kind: string, origin: number,
 *   inputs: [node: number, shape: string][]}} GraphNode
 * @typedef {{listing: Listing, hunks: Hunk[] | null, graph: GraphNode[]}} Contents
 * @typedef {{name: string, summary: string, level: Level, emit: string | null,
 *   isUnchanged: boolean, contents: Contents | null}} Step
 * @typedef {{extent: Extent, message: string}} Label
 * @typedef {{severity: "error" | "warning", code: string, title: string, labels: Label[],
 *   notes: string[], help: string | null}} Problem
 * @typedef {{text: string, origin: number, step: number}} Remark
 * @typedef {{name: string, language: Language, optimize: boolean, source: Listing,
 *   problems: Problem[], remarks: Remark[], origins: Trail[], steps: Step[]}} Program
 */

/** @type {Record<Level, {title: string, language: Language}>} */
export const LEVELS = {
  Syntax: { title: "Syntax tree", language: "ast" },
  ToyDialect: { title: "Toy dialect", language: "mlir" },
  Linalg: { title: "Linalg", language: "mlir" },
  CoreDialects: { title: "MLIR's dialects", language: "mlir" },
  GpuDialect: { title: "GPU dialect", language: "mlir" },
  SpirvDialect: { title: "SPIR-V", language: "mlir" },
  LlvmDialect: { title: "LLVM dialect", language: "mlir" },
  LlvmIr: { title: "LLVM IR", language: "llvm" },
  Assembly: { title: "Assembly", language: "assembly" },
  Ptx: { title: "PTX", language: "assembly" },
};

/**
 * The name of a step, without a pass's options.
 * @param {Step} step
 */
export function titleOf({ name }) {
  return name.replace(/\{.*\}/, "");
}

/**
 * @param {string} packed JSON, gzipped, in base 64
 * @returns {Promise<Program>}
 */
export function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(json).json();
}
