/**
 * One step of a search. It is kept in one word: its kind, row, column and attacker in five bits
 * each, and then its tests.
 *
 * @typedef {(typeof KINDS)[number]} Kind
 *
 * @typedef {object} Step
 * @property {Kind} kind
 * @property {number} row
 * @property {number} column
 * @property {number} attacker for a square that is attacked or struck out, the row of the queen that does it
 * @property {number} tests the attack tests since the step before
 */

const KINDS = /** @type {const} */ ([
  "attacked",
  "place",
  "back",
  "strike",
  "blocked",
  "solution",
  "root",
  "end",
]);

/** @param {Kind} kind */
export function packed(kind, row = 0, column = 0, tests = 0, attacker = 0) {
  return KINDS.indexOf(kind) | (row << 5) | (column << 10) | (attacker << 15) | (tests << 20);
}

/** @param {number} word */
export const kindOf = (word) => KINDS[word & 31];

/** @param {number} word */
export const testsOf = (word) => word >> 20;

/**
 * @param {number} word
 * @returns {Step}
 */
export const unpacked = (word) => ({
  kind: kindOf(word),
  row: (word >> 5) & 31,
  column: (word >> 10) & 31,
  attacker: (word >> 15) & 31,
  tests: testsOf(word),
});
