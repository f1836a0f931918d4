/** The questions that solver.js answers, put to the engine. */

/** @import { Engine } from "./engine/engine.js" */
/** @import { Board } from "./position.js" */
/** @import { Solver } from "./solver.js" */
import { gridOf } from "./position.js";

const SECONDS = { short: 0.2, long: 3 };

/**
 * @param {Engine} engine
 * @returns {Solver}
 */
export function engineSolver(engine) {
  /**
   * @param {string} command
   * @param {Board} board
   * @param {AbortSignal} signal
   * @param {number} seconds
   * @returns {Promise<{ outcome?: string, solution?: number[], count?: string | null }>}
   */
  async function ask(command, board, signal, seconds) {
    const args = `${command} --board - --from grid --base 0 --json --time-limit ${seconds}`;
    const { output } = await engine.run(args.split(" "), { input: gridOf(board), signal });
    // A question that it refuses has no answer.
    return JSON.parse(output || "{}");
  }
  return {
    async find(board, signal, length = "long") {
      const { outcome, solution } = await ask("solve", board, signal, SECONDS[length]);
      return solution ?? (outcome === "none" ? "none" : "unknown");
    },
    async count(board, signal) {
      const { count } = await ask("count", board, signal, SECONDS.long);
      return count ? Number(count) : undefined;
    },
  };
}
