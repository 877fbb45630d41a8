// Starts the page, and connects its keys and buttons.

import { restoreView, saveView } from "./address.js";
import { unpack } from "./data.js";
import { byId } from "./dom.js";
import { Explorer } from "./explorer.js";
import { look } from "./look.js";

const program = await unpack(byId("data").textContent);
document.title = `${program.name} – toyc explorer`;
byId("name").textContent = program.name;
byId("flags").textContent = program.optimize ? "-opt" : "";
if (program.language === "llvm") byId("hint").textContent = "LLVM IR is not traced line by line.";

const explorer = new Explorer(program);
const findBox = explorer.finder.input;
const keyList = /** @type {HTMLDialogElement} */ (byId("keys"));

/** How many rows or nodes a page key passes. */
function pageLength() {
  return Math.max(explorer.source.sight.count, explorer.stage.sight.count, 10);
}

/** @param {number} share how much of the width in sight; negative to go left */
function scrollSideways(share) {
  for (const scroller of explorer.inUse.scrollers) {
    scroller.scrollLeft = Math.max(0, scroller.scrollLeft + share * scroller.clientWidth);
  }
}

/** @param {number} pixels */
function growText(pixels) {
  look.textSize += pixels;
  explorer.redraw();
}

/** @type {Record<string, (isShifted: boolean) => void>} */
const KEYS = {
  ArrowLeft: (isShifted) => explorer.advance(-1, isShifted),
  ArrowRight: (isShifted) => explorer.advance(1, isShifted),
  ArrowUp: () => explorer.inUse.move(-1),
  ArrowDown: () => explorer.inUse.move(1),
  PageUp: () => explorer.inUse.move(-pageLength()),
  PageDown: () => explorer.inUse.move(pageLength()),
  Home: () => explorer.inUse.move(-Infinity),
  End: () => explorer.inUse.move(Infinity),
  ",": () => scrollSideways(-0.5),
  ".": () => scrollSideways(0.5),
  "<": () => scrollSideways(-Infinity),
  ">": () => explorer.inUse.revealEnd(),
  Escape: () => explorer.chooseNothing(),
  s: () => explorer.switchSides(),
  n: () => explorer.jump(1),
  p: () => explorer.jump(-1),
  h: () => explorer.toggle("source"),
  d: () => explorer.toggle("diff"),
  g: () => explorer.toggle("graph"),
  z: () => explorer.toggle("zoom"),
  r: () => explorer.toggleRemarks(),
  t: () => look.switchTheme(),
  "+": () => growText(2),
  "=": () => growText(2),
  "-": () => growText(-2),
  "/": () => {
    findBox.focus();
    findBox.select();
  },
  "?": () => keyList.showModal(),
};

/** The keys that each button stands for. */
const BUTTONS = {
  side: ["s", "/"],
  "show-source": ["h"],
  diff: ["d"],
  graph: ["g"],
  zoom: ["z"],
  remarks: ["r"],
  next: ["n"],
  previous: ["p"],
  theme: ["t"],
  larger: ["+"],
  smaller: ["-"],
  help: ["?"],
};

for (const [id, keys] of Object.entries(BUTTONS)) {
  byId(id).addEventListener("click", () => keys.forEach((key) => KEYS[key](false)));
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || keyList.open) return;
  if (event.target !== findBox && Object.hasOwn(KEYS, event.key)) {
    event.preventDefault();
    KEYS[event.key](event.shiftKey);
  } else if (event.target === findBox && event.key === "Enter" && findBox.value) {
    explorer.find(event.shiftKey ? -1 : 1);
  } else if (event.target === findBox && event.key === "Escape") {
    // The browser would empty the box, and the marks would go.
    event.preventDefault();
    findBox.blur();
    explorer.inUse.element.focus();
  }
});

// Not on `keydown`: a key that is held would change the address more often than browsers allow.
for (const type of ["keyup", "click"]) document.addEventListener(type, () => saveView(explorer));
addEventListener("hashchange", () => restoreView(explorer));
restoreView(explorer);

document.body.ariaBusy = "false";
