const MOST_UNDOS = 1000;

/**
 * A value, with those that Undo and Redo lead to.
 * @template Value
 */
export class Versions {
  /** @type {Value[]} */
  #past = [];
  /** @type {Value[]} */
  #future = [];

  /** @param {Value} first */
  constructor(first) {
    this.current = first;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** @param {Value} next */
  add(next) {
    if (JSON.stringify(next) === JSON.stringify(this.current)) return;
    this.#past = [...this.#past.slice(1 - MOST_UNDOS), this.current];
    this.#future = [];
    this.current = next;
  }

  undo() {
    this.#move(this.#past, this.#future);
  }

  redo() {
    this.#move(this.#future, this.#past);
  }

  /**
   * @param {Value[]} from
   * @param {Value[]} to
   */
  #move(from, to) {
    if (from.length === 0) return;
    to.push(this.current);
    [this.current] = from.splice(-1);
  }
}
