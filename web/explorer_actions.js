/** @import { Explorer } from "./explorer.js" */
/** @import { Action } from "./keys.js" */
import { byId } from "./dom.js";
import { isRandom } from "./link.js";
import { nameOf, saveBoard } from "./save.js";

const ZOOM_STEP = 1.6;

/**
 * What the reader can do in the explorer's current view. A key with no use there is left to the
 * browser, so that Space and End scroll the solutions.
 * @param {Explorer} explorer
 * @returns {Record<string, Action>}
 */
export function actionsOf(explorer) {
  const { player, tryView, gallery, trees } = explorer;
  const { view } = explorer.place;
  const save = {
    keys: ["s"],
    text: "Save the board as SVG",
    run: () => saveBoard(byId(view), (part) => nameOf(explorer.place, part)),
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
    stop: {
      keys: ["Escape"],
      text: "Stop",
      applies: () => player.isMoving,
      run: () => player.pause(),
    },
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
    faster: { keys: ["]"], text: "Faster", run: () => player.changeSpeed(1) },
    slower: { keys: ["["], text: "Slower", run: () => player.changeSpeed(-1) },
    again: {
      keys: ["a"],
      text: "Try a random method again",
      applies: () => isRandom(explorer.place),
      run: () => explorer.tryAgain(),
    },
  };
  const zoom = (/** @type {number} */ factor) => trees.forEach((tree) => tree.zoom(factor));
  const searching = {
    ...stepping,
    zoomIn: { keys: ["+", "="], text: "Zoom in", run: () => zoom(ZOOM_STEP) },
    zoomOut: { keys: ["-"], text: "Zoom out", run: () => zoom(1 / ZOOM_STEP) },
    fit: { keys: ["0"], text: "Fit the tree", run: () => trees.forEach((tree) => tree.fit()) },
    follow: { keys: ["f"], text: "Follow", run: () => trees.forEach((tree) => tree.follow()) },
  };
  const repairing = {
    ...stepping,
    skip: {
      keys: ["r"],
      text: "Skip to the repair",
      applies: () => !isRandom(explorer.place),
      run: () => player.skipToLandmark(),
    },
  };
  const browsing = {
    earlier: { keys: ["p"], text: "Previous page", run: () => gallery.turn(-1) },
    later: { keys: ["n"], text: "Next page", run: () => gallery.turn(1) },
    stop: {
      keys: ["Escape"],
      text: "Stop counting",
      applies: () => gallery.isCounting,
      run: () => gallery.setResting(true),
    },
    rest: { keys: ["k"], text: "Stop counting, or count on", run: () => gallery.setResting() },
  };
  const own = {
    try: trying,
    search: searching,
    race: searching,
    repair: repairing,
    gallery: browsing,
  };
  return { ...own[view], save };
}
