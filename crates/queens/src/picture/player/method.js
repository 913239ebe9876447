// What the page needs to know of a method in order to show it, and helpers that the methods share.

/**
 * One array of a method's memory.
 * @typedef {object} Shown
 * @property {string} name
 * @property {string} [hint]
 * @property {string[]} values
 * @property {boolean[]} set Which values stand for a queen or an attack.
 * @property {number} [chosen] The cell that was picked.
 */

/** @typedef {[line: string, ...kinds: Frame["kind"][]][]} Code With the steps that each line makes. */

/**
 * @typedef {object} Method
 * @property {string} name
 * @property {(recording: Recording) => string} idea It goes on from the name.
 * @property {string} note What the memory means.
 * @property {"lists" | "matrix"} layout Whether the arrays stand apart, or share their columns.
 * @property {(frame: Frame, recording: Recording) => Shown[]} arrays
 * @property {(recording: Recording) => Code} code
 * @property {(frame: Frame) => [name: string, value: number][]} counters
 * @property {(frame: Frame, recording: Recording) => string} story The last step, in words.
 * @property {(frame: Frame, recording: Recording) => string} ending The same where the search ends.
 * @property {(frame: Frame, recording: Recording) => SVGElement[]} marks What lies under the queens.
 * @property {(frame: Frame, recording: Recording) => number[]} ringed The rows of attacking queens.
 * @property {string[]} key The marks that it uses, by their names in the key.
 * @property {"rows" | "depths" | "chart"} history A tree with a row at each level, a tree whose rows
 *   come in any order, or a chart of the attacks.
 */

/**
 * @param {bigint | number | undefined} word
 * @param {number} bit
 * @returns {boolean}
 */
function hasBit(word, bit) {
  return ((BigInt(word ?? 0) >> BigInt(bit)) & 1n) === 1n;
}

/**
 * The bits that are set, lowest first.
 * @param {bigint | number | undefined} word
 * @param {number} length
 * @returns {number[]}
 */
function members(word, length) {
  return range(length).filter((bit) => hasBit(word, bit));
}

/**
 * @param {string} name
 * @param {bigint | undefined} word
 * @param {number} length
 * @param {string} [hint]
 * @returns {Shown}
 */
function bits(name, word, length, hint) {
  const set = range(length).map((bit) => hasBit(word, bit));
  return { name, hint, set, values: set.map((bit) => (bit ? "1" : "0")) };
}

/** The number of the first row and column, on the board and in words. Code and memory count from 0. */
const numbering = { base: 0 };

/**
 * @param {number | undefined} line A row or a column, from 0.
 * @returns {number}
 */
function numbered(line = 0) {
  return line + numbering.base;
}

/**
 * @param {Square} square
 * @returns {string}
 */
function named([row, column]) {
  return `row ${numbered(row)}, column ${numbered(column)}`;
}

/**
 * @param {Frame} frame
 * @param {Recording} recording
 * @returns {string}
 */
function placing({ row, column }, { given }) {
  const verb = given.some((queen) => queen[0] === row) ? "Take the given" : "Place a";
  return `${verb} queen in ${named([row, column])}.`;
}

/**
 * @param {Frame} frame
 * @returns {string}
 */
function solutionFound({ counts, queens }) {
  return `Solution ${grouped(counts.solved)}: columns ${queens.map(numbered).join(" ")}.`;
}

/**
 * @param {Frame} frame
 * @returns {string}
 */
function solutionsFound({ counts }) {
  return counts.solved ? counted(counts.solved, "solution") : "no solution";
}

/** @type {Method["counters"]} */
const backtrackingCounters = ({ counts }) => [
  ["Tries", counts.refuted + counts.safe],
  ["Backtracks", counts.removed],
  ["Solutions", counts.solved],
];
