/**
 * Joins web/ and the compiled engine into one file. scripts/web runs it:
 *   node bundle.js WORK_FOLDER PAGE
 */
import { createHash } from "node:crypto";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const [work, destination] = process.argv.slice(2);
const web = join(import.meta.dirname, "../../web");

/**
 * @param {import("esbuild").BuildOptions} options
 * @param {Record<string, import("esbuild").OnLoadResult>} built what "built:NAME" imports
 * @returns {Promise<string[]>} the script, if there is one, and then the styles
 */
async function bundle(options, built = {}) {
  /** @param {import("esbuild").PluginBuild} plugin */
  function setup(plugin) {
    plugin.onResolve({ filter: /^built:/ }, ({ path }) => ({ path, namespace: "built" }));
    plugin.onLoad({ filter: /^/, namespace: "built" }, ({ path }) => built[path.split(":")[1]]);
  }
  const { outputFiles } = await build({
    bundle: true,
    minify: true,
    target: "es2023",
    outdir: work,
    write: false,
    loader: { ".html": "text" },
    plugins: [{ name: "built", setup }],
    ...options,
  });
  return outputFiles.map((file) => file.text);
}

/**
 * @param {string} page
 * @param {RegExp} part
 * @param {string} text
 */
function replace(page, part, text) {
  if (!part.test(page)) throw new Error(`web/index.html lacks ${part}`);
  return page.replace(part, () => text);
}

const [workerSource] = await bundle(
  // A page from file:// cannot start a worker that is a module.
  { entryPoints: [join(web, "engine/worker.js")], define: { "import.meta.url": '""' } },
  { "engine.mjs": { contents: readFileSync(join(work, "engine/engine.mjs")) } },
);
const gzippedModule = readFileSync(join(work, "engine.wasm.gz"));
const [script, addedStyles = ""] = await bundle(
  { entryPoints: [join(web, "engine/page.js")], format: "esm" },
  {
    "worker.js": { contents: workerSource, loader: "text" },
    "notices.gz": { contents: gzipSync(readFileSync(join(work, "notices"))), loader: "binary" },
    "engine.wasm.gz": { contents: gzippedModule, loader: "binary" },
  },
);

let page = readFileSync(join(web, "index.html"), "utf8");
const sheets = [...page.matchAll(/<link rel="stylesheet" href="(.+?)"/g)];
const contents = sheets.map(([, name]) => `@import "./${name}";`).join("");
const [styles] = await bundle({ stdin: { contents, loader: "css", resolveDir: web } });

// No directive names a host, so the page can neither fetch nor send anything.
const policy = [
  "default-src 'none'",
  `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}' 'wasm-unsafe-eval'`,
  "worker-src blob:",
  "style-src 'unsafe-inline'",
  "img-src data: blob:",
  "form-action 'none'",
  "base-uri 'none'",
];
page = replace(page, /default-src [^"]+/, policy.join("; "));
page = replace(page, /(<link rel="stylesheet".*\s+)+/, `<style>${styles}${addedStyles}</style>`);
page = replace(page, /<script type="module".*<\/script>/, "");
// At the end, so that the frame shows while the rest arrives.
page = replace(page, /<!-- data -->/, `<script type="module">${script}</script>`);

// A browser that has the page open never sees half of it.
writeFileSync(`${destination}.new`, page);
renameSync(`${destination}.new`, destination);
console.error(`wrote ${destination}: ${Math.round(Buffer.byteLength(page) / 1000)} kB`);
