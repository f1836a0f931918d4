/** @import { Screen } from "./navigation.js" */
import { byId, find, html } from "./dom.js";

/**
 * Tells a newcomer what each view is for. The explorer's views come last, under their own heading.
 * @param {Screen[]} screens
 * @returns {Screen}
 */
export function startScreen(screens) {
  const card = (/** @type {Screen["views"][0]} */ { name, title, blurb }) =>
    html(
      "a",
      { class: "card", href: `#view=${name}`, "data-view": name },
      html("strong", {}, title),
      html("span", {}, blurb),
    );
  const cards = screens.map((screen) => screen.views.map(card));
  byId("start-learn").append(...(cards.pop() ?? []));
  byId("start-use").append(...cards.flat());
  const home = { href: "#view=start", "data-view": "start", title: "Start screen" };
  find(document, "h1").replaceChildren(html("a", home, "N-queens"));
  return {
    views: [{ name: "start", title: "", blurb: "" }],
    link: () => "#view=start",
    show() {},
    hide() {},
    actions: () => ({}),
  };
}
