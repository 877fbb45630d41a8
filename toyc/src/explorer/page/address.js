// Keeps the view in the page's address, so that a reload or a link comes back to it:
//
//   inlining.html#step=toy-inline&line=5&views=source,diff&theme=dark&size=24

import { USUAL_TEXT_SIZE, look } from "./look.js";

/** @import { Step } from "./data.js" */
/** @import { Explorer } from "./explorer.js" */

/** @param {Explorer} explorer */
export function saveView({ program, index, choice, views, showsRemarks }) {
  const parts = [`step=${encodeURIComponent(namesOf(program.steps)[index])}`];
  if (choice.line) parts.push(`line=${choice.line}`);
  parts.push(`views=${[...views]}`);
  if (!showsRemarks) parts.push("remarks=off");
  if (look.theme) parts.push(`theme=${look.theme}`);
  if (look.textSize !== USUAL_TEXT_SIZE) parts.push(`size=${look.textSize}`);
  const hash = `#${parts.join("&")}`;
  // In a notebook or an editor, the page has no address of its own.
  const hasAddress = ["file:", "http:", "https:"].includes(location.protocol);
  if (hasAddress && hash !== location.hash) history.replaceState(null, "", hash);
}

/**
 * The page may have been made anew, so what the address names may be gone. That is passed over.
 * @param {Explorer} explorer
 */
export function restoreView(explorer) {
  const saved = new URLSearchParams(location.hash.slice(1));
  look.theme = saved.get("theme") ?? "";
  look.textSize = Number(saved.get("size")) || USUAL_TEXT_SIZE;
  const step = namesOf(explorer.program.steps).indexOf(saved.get("step") ?? "");
  explorer.open({
    step: step < 0 ? undefined : step,
    line: Number(saved.get("line")),
    views: saved.get("views")?.split(","),
    showsRemarks: saved.get("remarks") !== "off",
  });
}

/**
 * A name for each step. A pass that runs again is `cse~2`, and so on.
 * @param {Step[]} steps
 */
function namesOf(steps) {
  return steps.map(({ name }, index) => {
    const earlier = steps.slice(0, index).filter((step) => step.name === name).length;
    return earlier ? `${name}~${earlier + 1}` : name;
  });
}
