/** Works each view of a page in whichever browser opens this, and posts "passed" or the fault. */

const frame = document.querySelector("iframe");
const element = (selector) => frame.contentDocument.querySelector(selector);
const act = (name) => element(`[data-action=${name}]`).click();
const show = (view) => element(`[data-choice=view] :nth-child(${view})`).click();

async function expect(selector, text) {
  for (let waited = 0; !element(selector)?.textContent.includes(text); waited += 50) {
    if (waited > 20000) throw Error(`${selector} has "${element(selector)?.textContent}"`);
    await new Promise((resume) => setTimeout(resume, 50));
  }
}

async function run(address) {
  frame.src = `${address}#view=try&board=8`;
  await new Promise((loaded) => (frame.onload = loaded));
  frame.contentWindow.onerror = (message) => fetch("/", { method: "POST", body: message });
  await expect("#outlook", "92 ways");
  element(".squares button").click();
  await expect("#outlook", "4 ways");
  act("hint");
  await expect("#hint", "leads to a solution");
  act("undo");
  for (const [view, selector, text] of [
    [2, "#search .story", "92 solutions"],
    [3, "#verdict", "Recursive wins"],
    [4, "#repair .story", "Solved"],
    [5, "#gallery-summary", "12 classes"],
  ]) {
    show(view);
    act("end");
    await expect(selector, text);
    const board = element(`#${element("body").dataset.view} .board`);
    const { width, height } = board.getBoundingClientRect();
    if (Math.min(width, height) < 40) throw Error(`view ${view} shows no board`);
  }
}

const body = await run(location.hash.slice(1)).then(() => "passed", String);
await fetch("/", { method: "POST", body });
