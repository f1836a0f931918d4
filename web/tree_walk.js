/** @import { Finder } from "./player.js" */
/** @import { Goal, Search } from "./search.js" */
/** @import { Moment } from "./stretch.js" */

/**
 * Finds the step that reaches the parent, the first child or a sibling of a moment's node. Where
 * there is no such node, it names the moment's own step.
 * @param {Search} search
 * @param {Moment} now
 * @param {string} arrow the key
 * @returns {Finder}
 */
export function neighborFinder(search, { step, node }, arrow) {
  const { parent, depth, enteredAt } = node;
  /**
   * @param {Goal} goal
   * @param {number} parentAt the step that made the parent of the node that is wanted
   * @returns {Finder}
   */
  const first = (goal, parentAt) => async (signal) => {
    const found = await search.holdFirst(goal, signal);
    if (!found && !search.isComplete) return undefined;
    return found?.kind === "place" && found.node.parent?.enteredAt === parentAt ? found.step : step;
  };
  if (arrow === "ArrowDown") return first(({ newestAt }) => newestAt > enteredAt, enteredAt);
  if (!parent) return async () => step;
  if (arrow === "ArrowUp") return async () => parent.enteredAt;
  if (arrow === "ArrowLeft") return async () => node.elderAt || step;
  return first((moment) => {
    if (moment.kind === "end") return true;
    const path = moment.node.path();
    const level = path[depth] ?? moment.node;
    return moment.step > enteredAt && (level.enteredAt > enteredAt || level.depth < depth - 1);
  }, parent.enteredAt);
}
