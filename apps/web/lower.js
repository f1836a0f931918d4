/**
 * Lowers the engine's addresses from 64 bits to 32, and compresses it. scripts/web runs it:
 *   node lower.js WORK_FOLDER
 */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

const [work] = process.argv.slice(2);
const library = pathToFileURL(join(work, "lowering/node_modules/binaryen/index.js"));
const { default: binaryen } = await import(library.href);

const module = binaryen.readBinary(readFileSync(join(work, "engine/engine.wasm")));
// Only these, which browsers have had since 2023, pass the validation.
const { Features } = binaryen;
const used = ["SIMD128", "ExceptionHandling", "BulkMemory", "BulkMemoryOpt", "NontrappingFPToInt"]
  .concat("SignExt", "MutableGlobals", "ReferenceTypes", "Multivalue")
  .reduce((all, name) => all | Features[name], 0);
module.setFeatures(used | Features.Memory64);
module.runPasses(["memory64-lowering", "optimize-instructions"]);
module.setFeatures(used);
if (!module.validate()) throw new Error("the lowered engine is not valid");
writeFileSync(join(work, "engine.wasm.gz"), gzipSync(module.emitBinary(), { level: 9 }));
