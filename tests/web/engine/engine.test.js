import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { PROGRAM, nqueens, startBrowser } from "../browser.js";
import { serve } from "../host.js";
import { PAGE, run } from "./page.js";

const { visit, close } = await startBrowser();
after(close);

/** The program's answer, in the form of the engine's. */
function native(args, input = "") {
  const ended = spawnSync(PROGRAM, args, { input, encoding: "utf8", maxBuffer: 2 ** 26 });
  return { code: ended.status, output: ended.stdout, errors: ended.stderr };
}

const made = (command) => native(command.split(" ")).output;
const BOARD = "Q.......\n........\n...#....\n........\n.....#..\n........\n#.......\n........\n";
const REGIONS = made("generate regions 9 --seed 3");
const STARS = made("generate regions 10 --stars 2 --seed 1");
const ALL_OF_8 = made("list 8");

/** A command, and perhaps its standard input. */
const CASES = [
  ["count 0..14 --json"],
  ["count 15 --algorithm bitboard"],
  ...[0, 1, 2, 3].map((scheme) => [`count 12..14 --scheme ${scheme}`]),
  ["count 1..12 --unique"],
  ...["recursive", "iterative", "permutation", "forward-checking", "mrv"].flatMap((method) => [
    [`count 8 --algorithm ${method} --json`],
    [`trace 6 --algorithm ${method}`],
  ]),
  ["count 13 --torus"],
  ["count 10..13 --piece amazon"],
  ["count 16 --symmetry half"],
  ["count 20 --symmetry quarter"],
  // These pass 32 bits, as do the sizes and seeds further on.
  ["count 20 --place 5"],
  ["count 12x30 --place 5"],
  ["count 9 --by-square --json"],
  ["count 5x7 --place 4 --by-square --format svg"],
  ["count --board - --by-square", BOARD],
  ["count --regions -", STARS],
  ["count 33"],
  ["count 4294967304"],
  ["list 9 --format fen"],
  ["list 20 --limit 3"],
  ["list 10 --skip 4294967296 --total"],
  ["list 100 --limit 2 --any-order"],
  ["solve 1e5"],
  ["solve 20000 --seed 12345678901234"],
  ["solve 1001 --piece amazon"],
  ["solve 101 --torus"],
  ["solve 1000 --algorithm search"],
  ["solve --board - --size 2000 --from pairs", "1 7\n900 3\n1500 1999\n"],
  ["solve 30 --algorithm annealing --seed 5 --json"],
  ["solve --regions - --json", STARS],
  ["verify --json --explain", "2 4 1 3\n1 2 3 4\n"],
  ["verify", made("solve 1e5")],
  ["verify --all 8 --json --explain", ALL_OF_8],
  ["verify --all 8", ALL_OF_8.split("\n").slice(0, 46).join("\n")],
  ["verify --all 8", "Lösungen: 2113"],
  ["verify --all 12", made("list 12 --format grid")],
  ["verify --all 8", "4294967388"],
  ["convert --board - --format dimacs", BOARD],
  ["convert --regions - --format book", REGIONS],
  ["convert --regions - --format link", STARS],
  ["convert --board -", "♛···\n··♛·\n"],
  ["hint - --json", REGIONS],
  ["hint - --json", STARS],
  ["generate regions 9 --seed 3"],
  ["generate regions 10 --stars 2 --seed 1"],
  ["generate regions 12 --seed 18446744073709551615"],
  ["trials 8..10 --runs 20 --seed 9 --json"],
  ["estimate 8 --json"],
  ["trace 8 --algorithm hill-climbing --seed 2"],
];

/** How long it took, and which method was quickest, depend on the machine. */
const timeless = (text) => text.replace(/"(seconds":[^,}]+|algorithm":"[^"]+"|scheme":\d),?/g, "");

test("the engine's answers, messages and exit codes are the program's", (context) =>
  visit(PAGE, async (page) => {
    for (const [command, input = ""] of CASES) {
      await context.test(command, async () => {
        const args = command.split(" ");
        const expected = native(args, input);
        const { code, output, errors } = await run(page, args, { input });
        assert.doesNotMatch(errors, /--help/, "the case itself is wrong");
        assert.deepEqual([code, errors], [expected.code, expected.errors]);
        assert.equal(timeless(output), timeless(expected.output));
      });
    }
  }));

test("estimates hold the published counts, and samples are solutions", () =>
  visit(PAGE, async (page) => {
    for (const [size, count] of [
      [20, 39029188884],
      [27, 234907967154122528],
    ]) {
      const { output } = await run(page, ["estimate", `${size}`, "--error=0.01", "--json"]);
      const { ln_count: logarithm, ln_std_error: error } = JSON.parse(output);
      assert.ok(Math.abs(logarithm - Math.log(count)) < 5 * error && error < 0.02, output);
    }
    const { output } = await run(page, ["sample", "40", "--limit=3"]);
    assert.equal(nqueens(["verify"], output), "valid\n".repeat(3));
  }));

test("a long run reports its progress, holds up no other, and can be ended", () =>
  visit(PAGE, async (page) => {
    const seen = await page.evaluate(async () => {
      const ending = new AbortController();
      let long;
      const { fraction } = await new Promise((onProgress) => {
        long = globalThis.nqueens.run(["count", "21"], { onProgress, signal: ending.signal });
      });
      const { output } = await globalThis.nqueens.run(["count", "8"]);
      ending.abort("enough");
      return [fraction >= 0 && fraction < 1, output, await long.catch((reason) => reason)];
    });
    assert.deepEqual(seen, [true, "92\n", "enough"]);
  }));

test("output comes in whole lines, however much there is", () =>
  visit(PAGE, async (page) => {
    const pieces = await page.evaluate(async () => {
      const pieces = [];
      const onOutput = (text) => pieces.push(text);
      await globalThis.nqueens.run(["list", "12"], { onOutput });
      await globalThis.nqueens.run(["solve", "1..1500"], { onOutput });
      return pieces;
    });
    assert.ok(pieces.every((piece) => piece.endsWith("\n")));
    assert.equal(pieces.join(""), made("list 12") + made("solve 1..1500"));
  }));

test("a time limit ends a run, and work that is too large for a page is refused", () =>
  visit(PAGE, async (page) => {
    for (const command of ["count 22", "list 22 --skip 1e15", "count 20 --algorithm recursive"]) {
      assert.equal((await run(page, [...command.split(" "), "--time-limit=0.2"])).code, 3, command);
    }
    assert.match((await run(page, ["solve", "1e9", "--seed=1"])).errors, /needs \d+ MiB of memory/);
    assert.match((await run(page, ["solve", "1e9"])).errors, /too long for a page/);
    assert.equal((await run(page, ["count", "8"])).output, "92\n");
  }));

test("from a host, neither the page nor a worker can send anything", async (context) => {
  const posts = [];
  const host = await serve((text) => posts.push(text));
  context.after(host.close);
  await visit(`${host.address}dist/nqueens.html`, async (page) => {
    assert.equal((await run(page, ["count", "8"])).output, "92\n");
    // The browser logs each refusal.
    page.removeAllListeners("console");
    const outcomes = await page.evaluate(async (address) => {
      const post = `fetch("${address}", { method: "POST", mode: "no-cors" })`;
      const script = `${post}.then(() => "sent", () => "refused").then(postMessage)`;
      const worker = new globalThis.Worker(URL.createObjectURL(new Blob([script])));
      const { data } = await new Promise((resolve) => (worker.onmessage = resolve));
      return [data, await fetch(address, { method: "POST" }).catch(() => "refused")];
    }, host.address);
    assert.deepEqual([outcomes, posts], [["refused", "refused"], []]);
  });
});

test("the page carries the licences of what it holds", () =>
  visit(PAGE, async (page) => {
    await page.keyboard.press("?");
    const saving = page.waitForEvent("download");
    await page.getByRole("button", { name: "Save their licences" }).click();
    const text = readFileSync(await (await saving).path(), "utf8");
    for (const name of ["gmp (", "highway (", "libpng1.6 (", "musl", "LESSER GENERAL PUBLIC"]) {
      assert.ok(text.includes(name), name);
    }
  }));
