// The recording, indexed so that any step is reached at once. The page does no searching of its
// own: every move, every read and every state of memory is one that the library recorded.

/** @typedef {[row: number, column: number]} Square */
/** @typedef {[array: number, index: number]} Cell A place in a method's memory. */

/**
 * @typedef {object} Recording
 * @property {number} size
 * @property {string} method
 * @property {string} seed
 * @property {Square[]} given
 * @property {Square[]} blocked
 * @property {number[]} allowed For each row, a bit for each column that the puzzle leaves open.
 * @property {Square[]} conflict Two given queens that attack each other, or one on a blocked square.
 * @property {boolean} cut Whether the search goes on past the last step.
 * @property {number[]} steps Four numbers for each step: its place in KINDS, the row, the column,
 *   and an index: into `looks` for a try, into `memories` for any other step but a solution.
 * @property {Cell[][]} looks The cells that a test read, in order.
 * @property {string[]} memories Words in hexadecimal, with spaces between. A missing word is 0.
 * @property {string} queen The outline of a queen in a square of 100 units, as SVG path data.
 */

const KINDS = /** @type {const} */ ([
  "refuted",
  "safe",
  "placed",
  "removed",
  "solved",
  "filled",
  "picked",
  "moved",
]);
/** @typedef {typeof KINDS[number]} Kind The last three belong to min-conflicts. */

/**
 * The search as it stands after some steps.
 * @typedef {object} Frame
 * @property {number} position How many steps have been taken.
 * @property {"start" | Kind} kind What the last of them did.
 * @property {number} row The square of that step.
 * @property {number} column
 * @property {number | undefined} nextRow The row of the next step, if that finds a square safe.
 * @property {Square[]} placed The queens, in the order in which they were placed.
 * @property {(number | undefined)[]} queens For each row, the column of its queen.
 * @property {Cell[]} looks What the step read, if it was a try.
 * @property {bigint[]} memory
 * @property {bigint[]} earlier The memory before the step.
 * @property {Record<Kind, number>} counts How many steps of each kind have been taken.
 */

/**
 * In reading order.
 * @param {number} size
 * @returns {Square[]}
 */
function allSquares(size) {
  return range(size * size).map((index) => [Math.floor(index / size), index % size]);
}

class Timeline {
  /** @param {Recording} recording */
  constructor(recording) {
    this.recording = recording;
    /** The number of steps. Positions run from 0 to this. */
    this.length = recording.steps.length / 4;
    const column = () => new Uint32Array(this.length + 1);
    /** For each position, the one at which its latest queen was placed, or 0 if it has none. */
    this.latest = column();
    this.memory = column();
    /** For each kind of step and each position, how many such steps have been taken. */
    this.counts = KINDS.map(column);
    /** @type {number[]} The position of each solution. */
    this.solved = [];

    for (let now = 1; now <= this.length; now++) {
      const kind = this.kind(now);
      const before = now - 1;
      if (kind === "placed") this.latest[now] = now;
      else if (kind === "removed") this.latest[now] = this.latest[this.latest[before] - 1];
      else this.latest[now] = this.latest[before];
      const kept = kind === "refuted" || kind === "safe" || kind === "solved";
      this.memory[now] = kept ? this.memory[before] : recording.steps[4 * now - 1];
      for (const counts of this.counts) counts[now] = counts[before];
      this.counts[recording.steps[4 * now - 4]][now]++;
      if (kind === "solved") this.solved.push(now);
    }
  }

  /**
   * @param {number} position
   * @returns {Frame["kind"]} What the step to this position did.
   */
  kind(position) {
    return KINDS[this.recording.steps[4 * position - 4]] ?? "start";
  }

  /**
   * @param {number} position
   * @returns {Square} Where the step to this position was.
   */
  square(position) {
    const { steps } = this.recording;
    return [steps[4 * position - 3] ?? 0, steps[4 * position - 2] ?? 0];
  }

  /**
   * @param {Kind} kind
   * @param {number} position
   * @returns {number} How many of the steps up to this position are of this kind.
   */
  count(kind, position) {
    return this.counts[KINDS.indexOf(kind)][position];
  }

  /**
   * @param {number} position
   * @returns {bigint[]}
   */
  words(position) {
    const words = this.recording.memories[this.memory[position]].split(" ").filter(Boolean);
    return words.map((word) => BigInt(`0x${word}`));
  }

  /**
   * @param {number} position
   * @returns {Square[]}
   */
  placed(position) {
    // Min-conflicts places no queen singly: its memory is the board.
    if (this.count("filled", position) > 0) {
      return this.words(position).map((column, row) => [row, Number(column)]);
    }
    const squares = [];
    for (let placed = this.latest[position]; placed > 0; placed = this.latest[placed - 1]) {
      squares.push(this.square(placed));
    }
    return squares.reverse();
  }

  /**
   * @param {number} position
   * @returns {Frame}
   */
  frame(position) {
    const { size, steps, looks } = this.recording;
    const [kind, [row, column]] = [this.kind(position), this.square(position)];
    const placed = this.placed(position);
    const columns = new Map(placed);
    const counts = KINDS.map((kind) => [kind, this.count(kind, position)]);
    return {
      position,
      kind,
      row,
      column,
      nextRow: this.kind(position + 1) === "safe" ? this.square(position + 1)[0] : undefined,
      placed,
      queens: range(size).map((row) => columns.get(row)),
      looks: kind === "refuted" || kind === "safe" ? looks[steps[4 * position - 1]] : [],
      memory: this.words(position),
      earlier: this.words(Math.max(position - 1, 0)),
      counts: Object.fromEntries(counts),
    };
  }

  /**
   * @param {number} position
   * @returns {number | undefined} The position of the first solution after this one.
   */
  solutionAfter(position) {
    return this.solved[this.count("solved", position)];
  }

  /**
   * @param {number} position
   * @returns {number | undefined} The position of the last solution before this one.
   */
  solutionBefore(position) {
    return this.solved[this.count("solved", Math.max(position - 1, 0)) - 1];
  }
}
