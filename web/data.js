/**
 * What the program recorded, as apps/cli/commands/explore/page.cpp writes it. Everything counts from 0.
 *
 * @typedef {[row: number, column: number]} Square
 * @typedef {"recursive" | "iterative" | "permutation"} Method
 *
 * @typedef {object} BoardData
 * @property {number} size
 * @property {Square[]} queens the given ones
 * @property {Square[]} blocked
 * @property {Record<Method, string>} traces
 *
 * @typedef {object} RepairData
 * @property {number} size
 * @property {string} seed
 * @property {RepairStep[]} steps
 *
 * @typedef {[kind: RepairKind, row: number, column: number, otherRow: number]} RepairStep
 * @typedef {"place" | "force" | "swap" | "restart"} RepairKind
 *
 * @typedef {object} PageData
 * @property {number} base what people call the first row and column
 * @property {BoardData[]} boards
 * @property {RepairData[]} repairs
 */

import { byId } from "./dom.js";

/** @type {PageData} */
export const page = JSON.parse(byId("data").textContent);

/** @type {Record<Method, string>} */
export const METHOD_NAMES = {
  recursive: "Recursive",
  iterative: "Iterative",
  permutation: "Permutation",
};

/**
 * A row or column as the reader numbers it.
 * @param {number} index
 */
export function label(index) {
  return String(index + page.base);
}
