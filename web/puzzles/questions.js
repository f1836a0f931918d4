/** What the view asks of the engine. A refusal is an Error whose message is for the player. */

/** @import { Engine, RunOptions } from "../engine/engine.js" */
/** @import { Puzzle } from "./puzzle.js" */
import { counted, digits, range } from "../dom.js";
import { CROSS, LETTERS, QUEEN, SIZE_PER_STAR } from "./puzzle.js";
import { codeOf, noMarks, replaced, starsFor } from "./puzzle.js";

/**
 * @typedef {{ puzzle: Puzzle, marks: string }} Position
 * @typedef {{ size: number, stars: number, difficulty: string }} Order what to make
 *
 * @typedef {object} Hint
 * @property {string} text
 * @property {number[]} place
 * @property {number[]} exclude
 * @property {number[]} mistakes
 * @property {number[]} focus the squares of the lines that it is about
 * @property {number[]} blocks the top left square of each 2 x 2 block that it counts
 * @property {number[]} named the squares that its text names
 *
 * @typedef {object} Verdict
 * @property {"none" | "one" | "several" | "unknown"} solutions
 * @property {number[][]} examples up to two of them
 */

const SECONDS = { hint: 30, verdict: 15, guess: 2, reading: 0.001 };
/** As many as a book holds. */
const MOST_PUZZLES = 1000;

/**
 * The engine's message, without what only a command line needs.
 * @param {string} errors
 */
function refusal(errors) {
  const text = errors
    .trim()
    .replace(/^nqueens: (standard input[,:] )?(its puzzle: )?/, "")
    .replace(/^standard input /, "it ")
    .replace(/; [^;"]* --[a-z][^;"]*$/, "");
  return new Error(`${text.charAt(0).toUpperCase()}${text.slice(1)}.`);
}

/**
 * @param {number} size
 * @param {number[][]} pairs rows and columns, from 1
 */
const squaresOf = (size, pairs = []) => pairs.map(([row, column]) => (row - 1) * size + column - 1);

/**
 * @param {{ n: number, stars?: number, regions: string[][], queens: number[][], crosses: number[][] }} read
 * @returns {Position}
 */
function positionOf({ n: size, stars = 1, regions: rows, queens, crosses }) {
  if (size < SIZE_PER_STAR * stars)
    throw new Error(
      `A puzzle with ${counted(stars, "star")} needs size ${SIZE_PER_STAR * stars} or more, not ${size}.`,
    );
  const labels = rows.flat();
  const names = [...new Set(labels)];
  const areLetters = names.toSorted().join() === [...LETTERS.slice(0, size)].join();
  const letters = areLetters ? labels : labels.map((label) => LETTERS[names.indexOf(label)]);
  const puzzle = { size, stars, regions: letters.join("") };
  const crossed = replaced(noMarks(puzzle), squaresOf(size, crosses), CROSS);
  return { puzzle, marks: replaced(crossed, squaresOf(size, queens), QUEEN) };
}

/**
 * @param {Position} position
 * @returns {RunOptions}
 */
function filesOf({ puzzle, marks }) {
  const { size } = puzzle;
  const rows = range(size).map((row) => marks.slice(row * size, (row + 1) * size));
  return { input: codeOf(puzzle), files: { marks: rows.join("\n") } };
}

export class Questions {
  #engine;

  /** @param {Engine} engine */
  constructor(engine) {
    this.#engine = engine;
  }

  /**
   * The puzzles in a screenshot or a text, with their marks.
   * @param {string | Uint8Array} input
   * @param {number | undefined} stars in place of what the input says
   * @param {AbortSignal} signal
   */
  async read(input, stars, signal) {
    signal.throwIfAborted();
    const reading = new AbortController();
    signal.addEventListener("abort", () => reading.abort(signal.reason));
    /** @type {string[]} */
    const lines = [];
    const onOutput = (/** @type {string} */ text) => {
      for (const line of text.trimEnd().split("\n")) lines.push(line);
      if (lines.length > MOST_PUZZLES)
        reading.abort(new Error(`It holds more than ${digits(MOST_PUZZLES)} puzzles.`));
    };
    // Only hint tells the marks that it read, and it needs no time for that.
    await this.#run(
      `hint --regions - --json --time-limit ${SECONDS.reading}${stars ? ` --stars ${stars}` : ""}`,
      { input, onOutput, signal: reading.signal },
    );
    return lines.map((line) => positionOf(JSON.parse(line)));
  }

  /**
   * A picture does not say how many stars a line holds, and a text need not. The puzzle is taken to
   * have the fewest that give it one solution, if any do.
   * @param {Puzzle} puzzle
   * @param {AbortSignal} signal
   */
  async withLikelyStars(puzzle, signal) {
    for (const stars of starsFor(puzzle.size)) {
      const { solutions } = await this.judge({ ...puzzle, stars }, signal, SECONDS.guess);
      if (solutions === "one") return { ...puzzle, stars };
    }
    return puzzle;
  }

  /**
   * New puzzles, as a text that read() and book() take.
   * @param {Order} order
   * @param {number} count
   * @param {AbortSignal} signal
   * @param {(made: number) => void} [onProgress]
   */
  async generate({ size, stars, difficulty }, count, signal, onProgress) {
    let text = "";
    const made = () => text.split("\n").filter((line) => line && JSON.parse(line).complete).length;
    await this.#run(
      `generate regions ${size} --stars ${stars} --difficulty ${difficulty} --limit ${count} --json`,
      { onOutput: (lines) => ((text += lines), onProgress?.(made())), signal },
    );
    if (made() < count)
      throw new Error("No such puzzle was found. Try another size or difficulty.");
    return text;
  }

  /**
   * @param {Puzzle} puzzle
   * @param {AbortSignal} signal
   * @returns {Promise<Verdict>}
   */
  async judge(puzzle, signal, seconds = SECONDS.verdict) {
    const command = `list --regions - --limit 2 --any-order --json --time-limit ${seconds}`;
    /** @type {{ solutions: (number | number[])[][], complete: boolean }} */
    const { solutions, complete } = JSON.parse(
      await this.#run(command, { input: codeOf(puzzle), signal }),
    );
    // With one queen in a row, a solution lists only the columns.
    const examples = solutions.map((queens) =>
      squaresOf(
        puzzle.size,
        queens.map((queen, row) => (Array.isArray(queen) ? queen : [row + 1, queen])),
      ),
    );
    if (examples.length > 1) return { solutions: "several", examples };
    return { solutions: !complete ? "unknown" : examples.length > 0 ? "one" : "none", examples };
  }

  /**
   * @param {Puzzle} puzzle it has one solution
   * @param {AbortSignal} signal
   * @returns {Promise<string | undefined>} nothing if that takes long to tell
   */
  async difficultyOf(puzzle, signal) {
    const command = `hint --regions - --all --json --time-limit ${SECONDS.verdict}`;
    const { difficulty, outcome } = JSON.parse(
      await this.#run(command, { input: codeOf(puzzle), signal }),
    );
    return difficulty ?? (outcome === "stuck" ? "very hard" : undefined);
  }

  /**
   * @param {Position} position
   * @param {AbortSignal} signal
   * @returns {Promise<Hint>}
   */
  async hint(position, signal) {
    const command = `hint --regions - --board marks --from grid --json --time-limit ${SECONDS.hint}`;
    const { steps, message, mistake } = JSON.parse(
      await this.#run(command, { ...filesOf(position), signal }),
    );
    const { reason, place, exclude, focus, blocks } = steps[0] ?? {};
    /** @type {string} */
    const text = reason ?? message ?? `No hint was found in ${SECONDS.hint} seconds.`;
    const named = [...text.matchAll(/\(row (\d+), column (\d+)\)/g)];
    const squares = squaresOf.bind(undefined, position.puzzle.size);
    return {
      text,
      place: squares(place && [place]),
      exclude: squares(exclude),
      mistakes: squares(mistake ? [mistake] : []),
      focus: squares(focus),
      blocks: squares(blocks),
      named: squares(named.map(([, ...pair]) => pair.map(Number))),
    };
  }

  /**
   * @param {Position} position
   * @param {AbortSignal} signal
   * @returns {Promise<{ valid: boolean, reason?: string }>}
   */
  async verify(position, signal) {
    const command = "verify --regions - marks --from grid --json";
    return JSON.parse(await this.#run(command, { ...filesOf(position), signal }));
  }

  /**
   * An HTML document to print.
   * @param {string} input its puzzles
   * @param {AbortSignal} signal
   */
  book(input, signal) {
    return this.#run("convert --regions - --format book", { input, signal });
  }

  /**
   * @param {string} command no text of the user's is in it
   * @param {RunOptions} options
   */
  async #run(command, options) {
    const { code, output, errors } = await this.#engine.run(command.split(" "), options);
    options.signal?.throwIfAborted();
    // The others are for yes, no and unknown.
    if (![0, 1, 3].includes(code)) throw refusal(errors);
    return output;
  }
}
