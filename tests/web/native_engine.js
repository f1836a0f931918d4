/** The page with an engine, for tests that cannot wait for WebAssembly: the native program stands in. */
import { spawnSync } from "node:child_process";
import { PROGRAM } from "./browser.js";
import { serve } from "./host.js";

const ENTRY = `
import { start } from "./main.js";
async function run(args, { input = "", onOutput, signal } = {}) {
  const answer = await runNatively(args, input);
  signal?.throwIfAborted();
  onOutput?.(answer.output);
  return answer;
}
const view = (name) => ({
  name,
  title: name,
  blurb: "About " + name,
  mount(section, engine, frame) {
    section.append(document.createElement("textarea"), document.createElement("output"));
    const say = (text) => (section.lastChild.textContent = text);
    const link = () => frame.setLink({ code: "next" }, { push: true });
    return {
      show: (params) => say("code " + params.get("code")),
      hide() {},
      actions: {
        undo: { keys: [], text: "Undo", run: () => say("undone") },
        go: { keys: ["g"], text: "Go", run: link },
      },
    };
  },
});
start({ engine: { run }, views: ["Puzzles", "Check", "Count"].map(view) });
`;

/** Serves web/ with that entry. A tab can run the engine once it is prepared. */
export async function serveWithEngine() {
  const host = await serve(undefined, { "/web/index.js": ENTRY });
  const prepare = (page) =>
    page.exposeFunction("runNatively", (args, input) => {
      const run = spawnSync(PROGRAM, args, { input, encoding: "utf8", maxBuffer: 2 ** 27 });
      return { code: run.status, output: run.stdout, errors: run.stderr };
    });
  return { address: `${host.address}web/index.html`, close: host.close, prepare };
}
