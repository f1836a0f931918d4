/** @import { Timeline } from "./player.js" */
/** @import { Search } from "./search.js" */
/** @import { Moment } from "./stretch.js" */

/**
 * Searches that each take one step at a tick, and wait when they have finished.
 * @param {Search[]} searches
 * @param {(moments: Moment[], tick: number) => void} render
 * @returns {Timeline}
 */
export function timelineOf(searches, render) {
  /** @type {Moment[]} */
  let moments = [];
  let tick = 0;
  function last() {
    const running = searches.filter((search) => !search.isComplete);
    return running.length > 0
      ? Math.min(...running.map((search) => search.last))
      : Math.max(...searches.map((search) => search.last));
  }
  /** @type {Timeline["extend"]} */
  const extend = (step, signal) =>
    Promise.all(searches.map((search) => search.extend(step, signal)));
  return {
    last,
    isComplete: () => searches.every((search) => search.isComplete),
    extend,
    has: (step) => searches.every((search) => search.has(step)),
    hold: (step, signal) => Promise.all(searches.map((search) => search.hold(step, signal))),
    render(step) {
      tick = step;
      moments = searches.map((search) => search.visit(step));
      render(moments, tick);
    },
    ticks: () =>
      searches.flatMap(({ finds }) => finds.map(({ step }) => step)).filter((at) => at <= last()),
    async nextSolution(signal) {
      const after = tick;
      const found = await Promise.all(
        searches.map((search) => search.holdFirst(({ find }) => (find?.step ?? 0) > after, signal)),
      );
      const step = Math.min(...found.map((moment) => moment?.step ?? Infinity));
      return step <= last() ? step : undefined;
    },
    previousSolution: () =>
      Math.max(
        ...moments.map(({ find }) => (find?.step === tick ? find.stepBefore : (find?.step ?? 0))),
      ),
  };
}
