/** The entry of dist/nqueens.html, the page that has the engine. */
import gzippedModule from "built:engine.wasm.gz";
import gzippedNotices from "built:notices.gz";
import workerSource from "built:worker.js";
import { view as check } from "../check/view.js";
import { view as count } from "../count/view.js";
import { button, byId, html } from "../dom.js";
import { start } from "../main.js";
import { view as puzzles } from "../puzzles/view.js";
import { download } from "../save.js";
import { startEngine } from "./engine.js";

/** @param {Uint8Array<ArrayBuffer>} bytes */
const unzipped = (bytes) =>
  new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));

async function saveNotices() {
  download("nqueens-licences.txt", await unzipped(gzippedNotices).text(), "text/plain");
}

const engine = startEngine(unzipped(gzippedModule).arrayBuffer(), workerSource);
// For the browser's console, as in: await nqueens.run(["count", "8"])
Object.assign(globalThis, { nqueens: engine });
start({ engine, views: [puzzles, check, count] });
byId("help").append(
  html("h2", {}, "Licences"),
  html("p", {}, "nqueens is free software. This page also holds GMP and other libraries."),
  html("div", { class: "row" }, button("Save their licences", saveNotices)),
);
