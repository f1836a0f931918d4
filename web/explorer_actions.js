/** @import { Explorer } from "./explorer.js" */
/** @import { Action } from "./keys.js" */
import { byId } from "./dom.js";
import { saveBoard } from "./save.js";
import { toast } from "./toast.js";

const ZOOM_STEP = 1.6;

/**
 * What the reader can do in the explorer's current view. A key with no use there is left to the
 * browser, so that Space and End scroll the solutions.
 * @param {Explorer} explorer
 * @returns {Record<string, Action>}
 */
export function actionsOf(explorer) {
  const { player, tryView, trees, view } = explorer;
  const save = {
    keys: ["s"],
    text: "Save the board as SVG",
    run() {
      const name = player.step > 0 ? `queens-step-${player.step}.svg` : "queens.svg";
      if (!saveBoard(byId(view), name)) toast("Pick the board to save");
    },
  };
  const trying = {
    placing: { keys: ["q"], text: "Place queens", run: () => tryView.setBlocking(false) },
    blocking: { keys: ["b"], text: "Block squares", run: () => tryView.setBlocking(true) },
    undo: { keys: ["u"], text: "Undo", run: () => tryView.undo() },
    clear: { keys: ["c"], text: "Clear the board", run: () => tryView.clear() },
    hint: { keys: ["h"], text: "Hint", run: () => tryView.hint() },
  };
  const stepping = {
    play: { keys: [" ", "k"], text: "Play or pause", run: () => player.toggle() },
    forward: {
      keys: ["ArrowRight"],
      text: "Step forward",
      run: () => player.seek(player.step + 1),
    },
    back: { keys: ["ArrowLeft"], text: "Step back", run: () => player.seek(player.step - 1) },
    next: { keys: ["n"], text: "Next solution", run: () => player.nextSolution() },
    previous: { keys: ["p"], text: "Previous solution", run: () => player.previousSolution() },
    start: { keys: ["Home"], text: "First step", run: () => player.seek(0) },
    end: { keys: ["End"], text: "Last step", run: () => player.seek(Infinity) },
    goOn: { keys: ["g"], text: "Go on with a long search", run: () => player.goOn() },
    faster: { keys: ["]"], text: "Faster", run: () => player.changeSpeed(1) },
    slower: { keys: ["["], text: "Slower", run: () => player.changeSpeed(-1) },
  };
  const zoom = (/** @type {number} */ factor) => trees.forEach((tree) => tree.zoom(factor));
  const searching = {
    ...stepping,
    zoomIn: { keys: ["+", "="], text: "Zoom in", run: () => zoom(ZOOM_STEP) },
    zoomOut: { keys: ["-"], text: "Zoom out", run: () => zoom(1 / ZOOM_STEP) },
    fit: { keys: ["0"], text: "Fit the tree", run: () => trees.forEach((tree) => tree.fit()) },
    follow: { keys: ["f"], text: "Follow", run: () => trees.forEach((tree) => tree.follow()) },
  };
  const skip = { keys: ["r"], text: "Skip to the repair", run: () => player.skipToLandmark() };
  const own = { try: trying, search: searching, race: searching, repair: { ...stepping, skip } };
  return { ...(view === "gallery" ? {} : own[view]), save };
}
