/**
 * The library's local search (src/engines/large/local_search.cpp) on boards of up to size 64, with its
 * random numbers, so that a seed gives the same run as the command line.
 *
 * @typedef {object} RepairStep
 * @property {"place" | "force" | "swap" | "restart"} kind
 * @property {Square} queen the one that is placed, or that is attacked and must move
 * @property {Square} [attacker]
 * @property {Square} [partner] the queen that it trades columns with
 */

/** @import { Square } from "./position.js" */
import { inLine } from "./position.js";

const GOLDEN_STEP = 0x9e3779b97f4a7c15n;
const wrapped = (/** @type {bigint} */ bits) => BigInt.asUintN(64, bits);

/** @param {bigint} bits */
function mix(bits) {
  bits = wrapped((bits ^ (bits >> 30n)) * 0xbf58476d1ce4e5b9n);
  bits = wrapped((bits ^ (bits >> 27n)) * 0x94d049bb133111ebn);
  return bits ^ (bits >> 31n);
}

/**
 * The SplitMix64 generator, as a function that draws a number below a bound.
 * @param {bigint} seed
 */
function randomBelow(seed) {
  let state = mix(mix(wrapped(seed + GOLDEN_STEP)));
  return (/** @type {number} */ bound) => {
    state = wrapped(state + GOLDEN_STEP);
    return Number((mix(state) * BigInt(bound)) >> 64n);
  };
}

/** One greedy start and its repair. Only the queens that attack no other have settled. */
class Attempt {
  /** @type {RepairStep[]} */
  steps = [];
  /** @type {(Square | undefined)[]} by row */
  #settled;
  #rising;
  #falling;

  /** @param {number} size */
  constructor(size) {
    this.size = size;
    this.#settled = Array(size).fill(undefined);
    this.#rising = new Uint8Array(2 * size);
    this.#falling = new Uint8Array(2 * size);
  }

  /**
   * @param {number[]} columns in the order in which they choose a row
   * @returns {boolean} whether it ends in a solution
   */
  run(columns) {
    const spare = columns.filter((column) => !this.#placeInTopmostRow(column));
    const openRows = [...this.#settled.keys()].filter((row) => !this.#settled[row]);
    const waiting = openRows.map((row, index) => /** @type {Square} */ ([row, spare[index]]));
    for (const queen of waiting) this.steps.push({ kind: "force", queen });
    return waiting.every((queen) => this.#repair(queen));
  }

  /** @param {number} column */
  #placeInTopmostRow(column) {
    const row = this.#settled.findIndex((queen, at) => !queen && this.#isFree(at, column));
    if (row < 0) return false;
    this.#toggle([row, column]);
    this.steps.push({ kind: "place", queen: [row, column] });
    return true;
  }

  /** @param {Square} queen */
  #repair(queen) {
    const [row, column] = queen;
    if (this.#isFree(row, column)) {
      this.#toggle(queen);
      return true;
    }
    const attacker = this.#settled.find((other) => other && inLine(other, queen));
    const partner = this.#settled.find(
      (other) =>
        other &&
        this.#isFree(other[0], column) &&
        this.#isFree(row, other[1]) &&
        !inLine(other, queen),
    );
    this.steps.push({ kind: partner ? "swap" : "restart", queen, attacker, partner });
    if (!partner) return false;
    this.#toggle(partner);
    this.#toggle([partner[0], column]);
    this.#toggle([row, partner[1]]);
    return true;
  }

  /**
   * @param {number} row
   * @param {number} column
   */
  #isFree(row, column) {
    return !this.#rising[row + column] && !this.#falling[this.size + row - column];
  }

  /**
   * Settles a queen, or takes away one that has settled.
   * @param {Square} queen
   */
  #toggle(queen) {
    const [row, column] = queen;
    this.#settled[row] = this.#settled[row] ? undefined : queen;
    this.#rising[row + column] ^= 1;
    this.#falling[this.size + row - column] ^= 1;
  }
}

/**
 * @param {number} size it must have a solution
 * @param {bigint} seed
 */
export function repairSteps(size, seed, mostAttempts = Infinity) {
  const below = randomBelow(seed);
  /** @type {RepairStep[]} */
  const steps = [];
  for (let attempts = 0; attempts < mostAttempts; attempts++) {
    /** @type {number[]} */
    const columns = [];
    for (let column = 0; column < size; column++) {
      const place = below(column + 1);
      columns[column] = columns[place];
      columns[place] = column;
    }
    const attempt = new Attempt(size);
    const solved = attempt.run(columns);
    steps.push(...attempt.steps);
    if (solved) break;
  }
  return steps;
}

/**
 * Most runs on a board small enough to watch restart often and swap little, which shows no repair.
 * So this takes the seed whose first attempt succeeds with the most swaps.
 * @param {number} size
 * @param {bigint} firstSeed
 * @param {() => Promise<void>} pause awaited for each seed
 */
export async function instructiveSeed(size, firstSeed, pause) {
  const SEEDS = 500n;
  let [best, mostSwaps] = [firstSeed, -1];
  for (let offset = 0n; offset < SEEDS; offset++) {
    await pause();
    const seed = wrapped(firstSeed + offset);
    const kinds = repairSteps(size, seed, 1).map((step) => step.kind);
    const swaps = kinds.includes("restart") ? -1 : kinds.filter((kind) => kind === "swap").length;
    if (swaps > mostSwaps) [best, mostSwaps] = [seed, swaps];
  }
  return best;
}
