/** @import { Request } from "./view.js" */
import { button, digits, html } from "../dom.js";
import { headline, remark, table } from "../forms/parts.js";
import { MOST_ROWS } from "./answers.js";

const HEADINGS = ["Size", "Method", "Solved", "95% interval", "Steps if solved", "Steps if stuck"];

/** @param {number} share */
const percent = (share) => `${(100 * share).toFixed(1)}%`;

/** @param {number | null} steps */
const mean = (steps) => (steps === null ? "–" : digits(Number(steps.toFixed(1))));

/**
 * The engine draws a chart's panels side by side. Each becomes a picture, so that a phone can stack
 * them.
 * @param {string} chart
 */
function panelsOf(chart) {
  const whole = new DOMParser().parseFromString(chart, "image/svg+xml").documentElement;
  const titles = [...whole.querySelectorAll(":scope > g > text:first-child")];
  const width = Number(whole.getAttribute("width")) / titles.length;
  whole.setAttribute("width", String(width));
  return titles.map(({ textContent }, index) => {
    whole.setAttribute("viewBox", `${index * width} 0 ${width} ${whole.getAttribute("height")}`);
    whole.querySelector("rect")?.setAttribute("x", String(index * width));
    const picture = encodeURIComponent(new XMLSerializer().serializeToString(whole));
    const alt = `Chart: ${textContent}. The table has its numbers.`;
    return html("img", { src: `data:image/svg+xml,${picture}`, alt });
  });
}

/** @param {Request} request */
export async function runTrials({ result, frame, hasSeed, ask, forEachCase }) {
  // The table and the chart come from two runs, which the seed makes alike.
  const seed = hasSeed ? [] : [`--seed=${crypto.getRandomValues(new Uint32Array(1))[0]}`];
  const rows = table("Trials", HEADINGS);
  const about = remark();
  const [{ output: chart }] = await Promise.all([
    ask(["trials", "--format=svg", ...seed], { onProgress: undefined }),
    forEachCase(["trials", ...seed], MOST_ROWS, (trial) => {
      if (!about.isConnected) result.append(headline("Trials"), about, rows.element);
      about.textContent = `${digits(trial.runs)} tries of each, with seed ${trial.seed}. Steps are means.`;
      rows.add(
        String(trial.n),
        trial.algorithm,
        trial.runs > 0 ? percent(trial.solved / trial.runs) : "–",
        `${percent(trial.low)} to ${percent(trial.high)}`,
        mean(trial.steps_when_solved),
        mean(trial.steps_when_stuck),
      );
    }),
  ]);
  const save = () => frame.download("trials.svg", chart, "image/svg+xml");
  about.after(
    html("div", { class: "chart" }, ...panelsOf(chart)),
    html("div", { class: "row" }, button("Save the chart", save)),
  );
}
