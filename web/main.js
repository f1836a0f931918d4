/** @import { View } from "./link.js" */
import { byId } from "./dom.js";
import { Explorer } from "./explorer.js";
import { bindActions } from "./keys.js";
import { VIEW_NAMES } from "./link.js";
import { saveBoard } from "./save.js";
import { recall, remember } from "./storage.js";

const ZOOM_STEP = 1.6;
const TOAST_MS = 2500;

for (const lane of ["lane-a", "lane-b"]) {
  const template = /** @type {HTMLTemplateElement} */ (byId("lane"));
  byId(lane).append(template.content.cloneNode(true));
}
const darkSystem = matchMedia("(prefers-color-scheme: dark)");
const wantsDark = () =>
  (recall("localStorage", "theme") ?? (darkSystem.matches ? "dark" : "light")) === "dark";
document.documentElement.classList.toggle("dark", wantsDark());

const explorer = new Explorer();
const { player, tryView } = explorer;

/** @param {boolean} dark */
function setTheme(dark) {
  document.documentElement.classList.toggle("dark", dark);
  player.redraw();
}
darkSystem.addEventListener("change", () => setTheme(wantsDark()));

function switchTheme() {
  const dark = !document.documentElement.classList.contains("dark");
  remember("localStorage", "theme", dark ? "dark" : "light");
  setTheme(dark);
}

/** @param {string} text */
function toast(text) {
  byId("toast").textContent = text;
  setTimeout(() => byId("toast").replaceChildren(), TOAST_MS);
}

async function copyLink() {
  const link = explorer.link();
  try {
    await navigator.clipboard.writeText(link);
    toast("Copied a link to this step");
  } catch {
    toast("The link to this step is in the address bar");
  }
}

function save() {
  const name = player.step > 0 ? `queens-step-${player.step}.svg` : "queens.svg";
  if (!saveBoard(byId(explorer.view), name)) toast("Pick the board to save");
}

/** @param {number} factor */
function zoom(factor) {
  for (const tree of explorer.trees) tree.zoom(factor);
}

const viewActions = Object.entries(VIEW_NAMES).map(([view, text], index) => [
  view,
  { keys: [String(index + 1)], text, run: () => explorer.go({ view: /** @type {View} */ (view) }) },
]);

const isTrying = () => explorer.view === "try";

bindActions({
  placing: {
    keys: ["q"],
    text: "Place queens",
    applies: isTrying,
    run: () => tryView.setBlocking(false),
  },
  blocking: {
    keys: ["b"],
    text: "Block squares",
    applies: isTrying,
    run: () => tryView.setBlocking(true),
  },
  undo: { keys: ["u"], text: "Undo", applies: isTrying, run: () => tryView.undo() },
  clear: { keys: ["c"], text: "Clear the board", applies: isTrying, run: () => tryView.clear() },
  hint: { keys: ["h"], text: "Hint", applies: isTrying, run: () => tryView.hint() },
  play: { keys: [" ", "k"], text: "Play or pause", run: () => player.toggle() },
  forward: { keys: ["ArrowRight"], text: "Step forward", run: () => player.seek(player.step + 1) },
  back: { keys: ["ArrowLeft"], text: "Step back", run: () => player.seek(player.step - 1) },
  next: { keys: ["n"], text: "Next solution", run: () => player.nextSolution() },
  previous: { keys: ["p"], text: "Previous solution", run: () => player.previousSolution() },
  start: { keys: ["Home"], text: "First step", run: () => player.seek(0) },
  end: { keys: ["End"], text: "Last step", run: () => player.seek(Infinity) },
  goOn: { keys: ["g"], text: "Go on with a long search", run: () => player.goOn() },
  skip: { keys: ["r"], text: "Skip to the repair", run: () => player.skipToLandmark() },
  faster: { keys: ["]"], text: "Faster", run: () => player.changeSpeed(1) },
  slower: { keys: ["["], text: "Slower", run: () => player.changeSpeed(-1) },
  zoomIn: { keys: ["+", "="], text: "Zoom in", run: () => zoom(ZOOM_STEP) },
  zoomOut: { keys: ["-"], text: "Zoom out", run: () => zoom(1 / ZOOM_STEP) },
  fit: { keys: ["0"], text: "Fit the tree", run: () => explorer.trees.forEach((t) => t.fit()) },
  follow: { keys: ["f"], text: "Follow", run: () => explorer.trees.forEach((t) => t.follow()) },
  ...Object.fromEntries(viewActions),
  save: { keys: ["s"], text: "Save the board as SVG", run: save },
  link: { keys: ["l"], text: "Copy a link to this board and step", run: copyLink },
  theme: { keys: ["t"], text: "Light or dark", run: switchTheme },
  help: {
    keys: ["?"],
    text: "Help",
    run: () => /** @type {HTMLDialogElement} */ (byId("help")).showModal(),
  },
});
