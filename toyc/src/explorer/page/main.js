// Starts the page, and connects its keys and buttons.

import { unpack } from "./data.js";
import { byId, clamp, rem } from "./dom.js";
import { Explorer } from "./explorer.js";

const program = await unpack(byId("data").textContent);
document.title = `${program.name} – toyc explorer`;
byId("name").textContent = program.name;
byId("flags").textContent = program.optimize ? "-opt" : "";
if (program.language === "llvm") byId("hint").textContent = "LLVM IR is not traced line by line.";

const explorer = new Explorer(program);
const finder = /** @type {HTMLInputElement} */ (byId("find"));
const keyList = /** @type {HTMLDialogElement} */ (byId("keys"));
const rootStyle = document.documentElement.style;

/** The side that was last used, in which the keys move and text is found. */
let active = explorer.source;
byId("source").addEventListener("focus", () => (active = explorer.source));
for (const id of ["stage", "drawing"]) {
  byId(id).addEventListener("focus", () => (active = explorer.stage));
}

/** @param {number} distance in rows, or in nodes */
function move(distance) {
  if (active === explorer.stage && explorer.shows("graph")) explorer.moveInGraph(distance);
  else if (active.cursor < 0 && Math.abs(distance) === 1) active.choose(active.sight.first);
  else active.choose(active.cursor + distance);
}

/** @param {number} direction 1 or -1 */
function findText(direction) {
  if (active === explorer.stage && explorer.shows("graph")) explorer.toggle("graph");
  const found = active.search(direction, ({ text }) => text.includes(finder.value));
  finder.ariaInvalid = `${found < 0}`;
  if (found >= 0) active.choose(found);
}

function switchTheme() {
  const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  rootStyle.colorScheme = (rootStyle.colorScheme || preferred) === "dark" ? "light" : "dark";
}

/** @param {number} pixels */
function growText(pixels) {
  rootStyle.fontSize = `${clamp(rem() + pixels, 10, 32)}px`;
  for (const pane of [explorer.source, explorer.stage]) {
    pane.redraw();
    pane.reveal(pane.cursor);
  }
}

/** @type {Record<string, (isShifted: boolean) => void>} */
const KEYS = {
  ArrowLeft: (isShifted) => explorer.advance(-1, isShifted),
  ArrowRight: (isShifted) => explorer.advance(1, isShifted),
  ArrowUp: () => move(-1),
  ArrowDown: () => move(1),
  PageUp: () => move(-explorer.source.sight.count),
  PageDown: () => move(explorer.source.sight.count),
  Home: () => move(-Infinity),
  End: () => move(Infinity),
  Escape: () => explorer.chooseNothing(),
  s: () => (active === explorer.source ? explorer.focusStep() : byId("source").focus()),
  n: () => explorer.jump(1),
  p: () => explorer.jump(-1),
  d: () => explorer.toggle("diff"),
  g: () => explorer.toggle("graph"),
  t: switchTheme,
  "+": () => growText(2),
  "=": () => growText(2),
  "-": () => growText(-2),
  "/": () => {
    finder.focus();
    finder.select();
  },
  "?": () => keyList.showModal(),
};

/** The key that each button stands for. */
const BUTTONS = {
  diff: "d",
  graph: "g",
  next: "n",
  previous: "p",
  theme: "t",
  larger: "+",
  smaller: "-",
  help: "?",
};

for (const [id, key] of Object.entries(BUTTONS)) {
  byId(id).addEventListener("click", () => KEYS[key](false));
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || keyList.open) return;
  if (event.target === finder) {
    if (event.key === "Enter" && finder.value) findText(event.shiftKey ? -1 : 1);
    if (event.key === "Escape") active.element.focus();
  } else if (Object.hasOwn(KEYS, event.key)) {
    event.preventDefault();
    KEYS[event.key](event.shiftKey);
  }
});

document.body.ariaBusy = "false";
