/** @import { Engine } from "./engine/engine.js" */
/** @import { Action } from "./keys.js" */
/** @import { Navigation, Screen } from "./navigation.js" */
import { find, html } from "./dom.js";
import { download } from "./save.js";
import { toast } from "./toast.js";

/**
 * A view that the page with an engine adds to the explorer's.
 *
 * @typedef {object} AddedView
 * @property {string} name its name in a link, and the id of its section
 * @property {string} title
 * @property {string} blurb one sentence for the start screen
 * @property {(section: HTMLElement, engine: Engine, frame: Frame) => MountedView} mount called when it is first shown
 *
 * @typedef {object} MountedView
 * @property {(params: URLSearchParams) => void} show gets the link's part after the #
 * @property {() => void} hide
 * @property {Record<string, Action>} [actions]
 *
 * @typedef {object} Frame what the page does for an added view
 * @property {(params: Record<string, string>, options?: { push?: boolean }) => void} setLink with `push`, Back returns to the link before
 * @property {(text: string) => void} toast
 * @property {() => Promise<void>} copyLink
 * @property {(name: string, content: string, type: string) => void} download
 */

/**
 * @param {AddedView} view
 * @param {Engine} engine
 * @param {Navigation} navigation
 * @returns {Screen}
 */
export function addedScreen(view, engine, navigation) {
  const section = html("section", { id: view.name, "aria-label": view.title, hidden: "" });
  find(document, "main").append(section);
  let link = new URLSearchParams({ view: view.name });
  /** @type {MountedView | undefined} */
  let mounted;
  /** @type {Frame} */
  const frame = {
    setLink(params, { push = false } = {}) {
      const next = new URLSearchParams({ view: view.name, ...params });
      if (push && !section.hidden) navigation.address.leaveFor(`#${next}`);
      link = next;
      navigation.address.update();
    },
    toast,
    copyLink: () => navigation.copyLink(),
    download,
  };
  return {
    views: [view],
    link: () => `#${link}`,
    show(params) {
      link = params;
      mounted ??= view.mount(section, engine, frame);
      mounted.show(new URLSearchParams(params));
    },
    hide: () => mounted?.hide(),
    actions: () => mounted?.actions ?? {},
  };
}
