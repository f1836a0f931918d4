/** Runs smoke.js in Firefox and WebKit. They need no driver, since the page reports by itself. */
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { nqueens } from "./browser.js";
import { serve } from "./host.js";

const BROWSERS = {
  Firefox: (profile) => ["firefox-esr", "--headless", "--no-remote", "--profile", profile],
  WebKit: () => ["xvfb-run", "--auto-servernum", process.env.MINI_BROWSER],
};

for (const [name, commandFor] of Object.entries(BROWSERS)) {
  for (const source of ["explore", "web/index.html", "dist/nqueens.html"]) {
    test(`${name} runs the page from ${source}`, { timeout: 120000 }, async (context) => {
      const folder = mkdtempSync("build/browser-");
      const page = source === "explore" ? join(folder, "page.html") : source;
      if (source === "explore") nqueens(["explore", "--output", page]);
      let posted;
      const report = new Promise((resolve) => (posted = resolve));
      const host = await serve(posted);
      const [program, ...words] = commandFor(folder);
      const address = `${host.address}tests/web/smoke.html#/${page}`;
      const browser = spawn(program, [...words, address], { detached: true, stdio: "ignore" });
      const ended = once(browser, "exit").then(() => "the browser ended");
      context.after(async () => {
        // The minus names the browser's own process group.
        if (browser.exitCode === null) process.kill(-browser.pid, "SIGKILL");
        await ended;
        host.close();
        rmSync(folder, { recursive: true, maxRetries: 5 });
      });
      assert.equal(await Promise.race([report, ended]), "passed");
    });
  }
}
