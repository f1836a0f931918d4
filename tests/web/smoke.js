/** Works each view of a page in whichever browser opens this, and posts "passed" or the fault. */

const frame = document.querySelector("iframe");
const element = (selector) => frame.contentDocument.querySelector(selector);
const act = (name) => element(`[data-action=${name}]`).click();
const show = (view) => element(`nav [data-view=${view}]`).click();

async function expect(selector, text) {
  for (let waited = 0; !element(selector)?.textContent.includes(text); waited += 50) {
    if (waited > 20000) throw Error(`${selector} has "${element(selector)?.textContent}"`);
    await new Promise((resume) => setTimeout(resume, 50));
  }
}

function expectBoard() {
  const { view } = element("body").dataset;
  const { width, height } = element(`#${view} .board`).getBoundingClientRect();
  if (Math.min(width, height) < 40) throw Error(`${view} shows no board`);
}

async function explore() {
  await expect("#outlook", "92 ways");
  element(".squares button").click();
  await expect("#outlook", "4 ways");
  act("hint");
  await expect("#hint", "leads to a solution");
  act("undo");
  for (const [view, selector, text] of [
    ["search", "#search .story", "92 solutions"],
    ["race", "#verdict", "Recursive wins"],
    ["repair", "#repair .story", "Solved"],
    ["gallery", "#gallery-summary", "12 classes"],
  ]) {
    show(view);
    act("end");
    await expect(selector, text);
    expectBoard();
  }
}

async function useEngine() {
  show("puzzles");
  await expect("#puzzles .title", "7 × 7");
  act("hint");
  await expect("#puzzles [data-action=hint]", "Do it");
  act("solve");
  await expect("#puzzles .story", "Solved");
  expectBoard();
  show("check");
  act("example");
  await expect("#check .result", "Invalid");
  expectBoard();
  show("count");
  element("#count [name=sizes]").value = "16";
  element("#count [type=submit]").click();
  await expect("#count .result", "14,772,512");
  element("#count [name=sizes]").value = "sixteen";
  element("#count [type=submit]").click();
  await expect("#count .failure", "sixteen");
}

async function run(address) {
  frame.src = `${address}#view=try&board=8`;
  await new Promise((loaded) => (frame.onload = loaded));
  frame.contentWindow.onerror = (message) => fetch("/", { method: "POST", body: message });
  await explore();
  if (address.includes("dist/")) await useEngine();
}

const body = await run(location.hash.slice(1)).then(() => "passed", String);
await fetch("/", { method: "POST", body });
