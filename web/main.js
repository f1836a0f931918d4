/** @import { Engine } from "./engine/engine.js" */
/** @import { AddedView } from "./added_view.js" */
import { addedScreen } from "./added_view.js";
import { byId } from "./dom.js";
import { Explorer } from "./explorer.js";
import { Navigation } from "./navigation.js";
import { startScreen } from "./start_screen.js";
import { bindTheme } from "./theme.js";

/**
 * Brings the page to life: the explorer's views, and any added ones, which need the engine.
 * @param {{ engine?: Engine, views?: AddedView[] }} parts
 */
export function start({ engine, views = [] }) {
  const switchTheme = bindTheme(() => explorer.player.redraw());
  const navigation = new Navigation();
  const explorer = new Explorer(navigation, engine);
  const added = engine ? views.map((view) => addedScreen(view, engine, navigation)) : [];
  const screens = [...added, explorer];
  const help = /** @type {HTMLDialogElement} */ (byId("help"));
  navigation.open(engine ? [startScreen(screens), ...screens] : screens, {
    link: { keys: ["l"], text: "Copy a link to what is shown", run: () => navigation.copyLink() },
    theme: { keys: ["t"], text: "Light or dark", run: switchTheme },
    help: { keys: ["?"], text: "Help", run: () => help.showModal() },
  });
}
