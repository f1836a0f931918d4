/** What the benchmarks of the pages share. */
import { DESKTOP } from "../tests/web/browser.js";

/** A device that has not been seen gets a new tab, with nothing cached. */
export const newTab = () => ({ ...DESKTOP });

/**
 * @param {string} work
 * @param {number} measured
 * @param {number} target
 * @param {string} unit
 */
export function report(work, measured, target, unit) {
  const verdict = `${measured < target ? "met" : "MISSED"}: under ${target} ${unit}`;
  console.log(`${work.padEnd(44)}${measured.toFixed(1)} ${unit}  [${verdict}]`);
}
