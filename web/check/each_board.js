/** @import { Request } from "./view.js" */
import { counted, digits } from "../dom.js";
import { remark } from "../forms/parts.js";
import { figure, gallery, verdict } from "./figures.js";

const MOST_DRAWN = 6;

/** Some of the boards, and how many there are of their kind. */
const tally = () => ({ count: 0, first: /** @type {any[]} */ ([]) });

/**
 * Checks that each board of an output is a solution.
 * @param {Request} request
 * @returns {Promise<string>} the engine's notes
 */
export async function judgeEach({ result, output, board, size, reading, verify }) {
  const [valid, invalid, unanswered] = [tally(), tally(), tally()];
  const { errors } = await verify([...reading, ...(size ? [`--size=${size}`] : [])], {
    input: output,
    onCase(checked) {
      const kind = checked.valid === null ? unanswered : checked.valid ? valid : invalid;
      if (++kind.count <= MOST_DRAWN) kind.first.push(checked);
    },
  });
  const boards = valid.count + invalid.count;
  const isRight = invalid.count === 0 && boards > 0;
  const ofOne = isRight ? "Valid: the board is a solution" : "Invalid: the board is no solution";
  const ofMany = isRight
    ? `Valid: all ${digits(boards)} boards are solutions`
    : `Invalid: ${digits(invalid.count)} of ${digits(boards)} boards`;
  result.append(verdict(isRight, boards === 0 ? "No board" : boards === 1 ? ofOne : ofMany));
  if (unanswered.count > 0) {
    const lines = counted(unanswered.count, "line says", "lines say");
    result.append(remark(`${lines} that no solution was found. That was not checked.`));
  }
  const { count, first } = invalid.count > 0 ? invalid : valid;
  if (count === 0) return errors;
  const figures = first.map((checked) =>
    figure(`line ${checked.line}${checked.valid ? "" : `: ${checked.reason}`}`, checked, board),
  );
  const heading = `${isRight ? "Valid" : "Invalid"}${count > first.length ? ": the first few" : ""}`;
  result.append(gallery(heading, figures));
  return errors;
}
