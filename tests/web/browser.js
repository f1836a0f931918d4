import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { settled } from "./page.js";

export const PROGRAM = process.env.NQUEENS ?? "build/release/nqueens";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export function nqueens(words, input = "") {
  return execFileSync(PROGRAM, words.map(String), { input, encoding: "utf8", maxBuffer: 2 ** 26 });
}

function findChromium() {
  const paths = process.env.PATH.split(delimiter).flatMap((folder) =>
    ["chromium", "chromium-browser"].map((name) => join(folder, name)),
  );
  return paths.find(existsSync) ?? assert.fail("chromium is not on PATH");
}

/** Chromium, and a scratch folder for the pages that it opens. */
export async function startBrowser() {
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-gpu", "--disable-quic"],
  });
  const folder = mkdtempSync(join(tmpdir(), "nqueens-"));
  const tabs = new Map();
  let pages = 0;
  return {
    /** Runs explore, and returns the page's address. */
    explore(words = [], input = "") {
      const file = join(folder, `${++pages}.html`);
      nqueens(["explore", ...words, "--output", file], input);
      return pathToFileURL(file).href;
    },

    /** Lends an open page, and fails if that logs a problem or asks for anything but its own files. */
    async visit(address, use, device = DESKTOP) {
      // A new tab costs more than most tests, so each device keeps one.
      if (!tabs.has(device)) {
        const { prepare, ...options } = device;
        tabs.set(device, await browser.newPage(options));
        await prepare?.(tabs.get(device));
      }
      const page = tabs.get(device);
      const problems = [];
      page.on("console", (message) => problems.push(message.text()));
      page.on("pageerror", (error) => problems.push(error.stack));
      page.on("request", (request) => {
        const url = request.url();
        const own = address.split("#")[0].replace(/index\.html$/, "");
        if (!url.startsWith(own) && !/^(data|blob):/.test(url)) problems.push(url);
      });
      try {
        await page.goto(address);
        await settled(page);
        return await use(page);
      } finally {
        for (const event of ["console", "pageerror", "request"]) page.removeAllListeners(event);
        await page.goto("about:blank");
        assert.deepEqual(problems, []);
      }
    },

    async close() {
      await browser.close();
      rmSync(folder, { recursive: true });
    },
  };
}
