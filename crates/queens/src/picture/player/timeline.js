// The recording, indexed so that any step is reached at once. The page does no searching of its
// own: every move, every read and every state of memory is one that the library recorded.

/** @typedef {[row: number, column: number]} Square */
/** @typedef {[array: number, index: number]} Cell A place in a method's memory. */

/**
 * @typedef {object} Recording
 * @property {number} size
 * @property {string} method
 * @property {Square[]} given
 * @property {Square[]} blocked
 * @property {number[]} allowed For each row, a bit for each column that the puzzle leaves open.
 * @property {Square[]} conflict Two given queens that attack each other, or one on a blocked square.
 * @property {boolean} cut Whether the search goes on past the last step.
 * @property {number[]} steps Four numbers for each step: its place in KINDS, the row, the column,
 *   and an index: into `looks` for a try, into `memories` for a queen placed or removed.
 * @property {Cell[][]} looks The cells that a test read, in order.
 * @property {string[]} memories Words in hexadecimal, with spaces between. A missing word is 0.
 * @property {string} queen The outline of a queen in a square of 100 units, as SVG path data.
 */

/**
 * The search as it stands after some steps.
 * @typedef {object} Frame
 * @property {number} position How many steps have been taken.
 * @property {"start" | typeof KINDS[number]} kind What the last of them did.
 * @property {number} row The square of that step.
 * @property {number} column
 * @property {number[]} queens The column of the queen in each row that has one.
 * @property {Cell[]} looks What the step read, if it was a try.
 * @property {bigint[]} memory
 * @property {number} tries
 * @property {number} backtracks
 * @property {number} solutions
 */

const KINDS = /** @type {const} */ (["refuted", "safe", "placed", "removed", "solved"]);

class Timeline {
  /** @param {Recording} recording */
  constructor(recording) {
    this.recording = recording;
    /** The number of steps. Positions run from 0 to this. */
    this.length = recording.steps.length / 4;
    const column = () => new Uint32Array(this.length + 1);
    /** For each position, the one at which its lowest queen was placed, or 0 if it has none. */
    this.lowest = column();
    this.memory = column();
    this.tries = column();
    this.backtracks = column();
    this.solutions = column();
    /** @type {number[]} The position of each solution. */
    this.solved = [];

    for (let now = 1; now <= this.length; now++) {
      const kind = KINDS[recording.steps[4 * now - 4]];
      const before = now - 1;
      if (kind === "placed") this.lowest[now] = now;
      else if (kind === "removed") this.lowest[now] = this.lowest[this.lowest[before] - 1];
      else this.lowest[now] = this.lowest[before];
      const changed = kind === "placed" || kind === "removed";
      this.memory[now] = changed ? recording.steps[4 * now - 1] : this.memory[before];
      this.tries[now] = this.tries[before] + Number(kind === "refuted" || kind === "safe");
      this.backtracks[now] = this.backtracks[before] + Number(kind === "removed");
      if (kind === "solved") this.solved.push(now);
      this.solutions[now] = this.solved.length;
    }
  }

  /**
   * @param {number} position
   * @returns {number[]} The columns of the queens, from the top row down.
   */
  queens(position) {
    const columns = [];
    for (let placed = this.lowest[position]; placed > 0; placed = this.lowest[placed - 1]) {
      columns.push(this.recording.steps[4 * placed - 2]);
    }
    return columns.reverse();
  }

  /**
   * @param {number} position
   * @returns {Frame}
   */
  frame(position) {
    const { steps, looks, memories } = this.recording;
    const step = position > 0 ? steps.slice(4 * position - 4, 4 * position) : [0, 0, 0, 0];
    const [code, row, column, index] = step;
    const kind = position > 0 ? KINDS[code] : "start";
    const words = memories[this.memory[position]].split(" ").filter(Boolean);
    return {
      position,
      kind,
      row,
      column,
      queens: this.queens(position),
      looks: kind === "refuted" || kind === "safe" ? looks[index] : [],
      memory: words.map((word) => BigInt(`0x${word}`)),
      tries: this.tries[position],
      backtracks: this.backtracks[position],
      solutions: this.solutions[position],
    };
  }

  /**
   * @param {number} position
   * @returns {number | undefined} The position of the first solution after this one.
   */
  solutionAfter(position) {
    return this.solved[this.solutions[position]];
  }

  /**
   * @param {number} position
   * @returns {number | undefined} The position of the last solution before this one.
   */
  solutionBefore(position) {
    return this.solved[this.solutions[Math.max(position - 1, 0)] - 1];
  }
}
