// The list of steps, and the report that stands in for one that failed.

import { LEVELS, titleOf } from "./data.js";
import { html } from "./dom.js";

/** @import { Problem, Step } from "./data.js" */

/**
 * How many rows a pass added, and how many it removed.
 * @param {Step} step
 */
export function changesOf({ contents }) {
  let [came, went] = [0, 0];
  for (const [wentFrom, wentTo, cameFrom, cameTo] of contents?.hunks ?? []) {
    came += cameTo - cameFrom;
    went += wentTo - wentFrom;
  }
  return { came, went };
}

/**
 * Fills the list, and returns its buttons.
 * @param {HTMLElement} list
 * @param {Step[]} steps
 * @param {(index: number) => void} onChoose
 */
export function listSteps(list, steps, onChoose) {
  const brief = new Intl.NumberFormat("en", { notation: "compact" });
  return steps.map((step, index) => {
    if (step.level !== steps[index - 1]?.level)
      list.append(html("h3", "", LEVELS[step.level].title));
    const button = html("button", "", html("span", "title", titleOf(step)));
    const { came, went } = changesOf(step);
    if (came) button.append(html("small", "came", `+${brief.format(came)}`));
    if (went) button.append(html("small", "went", `−${brief.format(went)}`));
    if (step.isUnchanged) button.append(html("small", "", "no change"));
    if (!step.contents) button.append(html("small", "", "failed"));
    button.classList.toggle("unchanged", step.isUnchanged);
    button.classList.toggle("failed", !step.contents);
    button.title = `${step.name}: ${step.summary}`;
    button.addEventListener("click", () => onChoose(index));
    list.append(button);
    return button;
  });
}

/**
 * @param {Problem} problem
 * @param {(line: number) => void} onChoose
 */
export function report({ severity, code, title, labels, notes, help }, onChoose) {
  const heading = html("h3", "", `${severity}[${code}]: `, ...quoted(title));
  const article = html("article", severity, heading);
  const worded = labels.filter(({ message }) => message);
  for (const { extent, message } of worded.length ? worded : labels) {
    const button = html("button", "", `line ${extent.start.join(":")}`);
    button.addEventListener("click", () => onChoose(extent.start[0]));
    article.append(html("p", "", button, " ", ...quoted(message)));
  }
  for (const note of notes) {
    article.append(html("p", "note", html("b", "", "Note: "), ...quoted(note)));
  }
  if (help) article.append(html("p", "", html("b", "", "Help: "), ...quoted(help)));
  return article;
}

/**
 * Sets what is between backquotes as code.
 * @param {string} text
 */
export function quoted(text) {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? html("code", "", part) : part));
}
