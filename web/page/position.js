// What is on the board, and the edits that make one position from another.

/**
 * Most fields are those of a request to the library. A position is never changed.
 * @typedef {object} Position
 * @property {number} size
 * @property {string} rules A key of RULES.
 * @property {number[]} queens In the order in which they were placed.
 * @property {number[]} blocked The crosses.
 * @property {number[]} given The queens and crosses that came with the puzzle, and cannot be moved.
 * @property {number[]} map The region of each square, under the rules of regions.
 * @property {string[]} colours Of each region, as RRGGBB, if the map is from a screenshot.
 */

/** @typedef {"queen" | "cross" | "nothing"} Piece */

const MAX_SIZE = 32;
/** One for each region of the largest map. */
const REGION_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ123456";

/**
 * Filled from the library when the page starts.
 * @type {Map<string, { name: string, idea: string }>}
 */
const RULES = new Map();

/**
 * Under the rules of regions, all of it is one region until it is painted.
 * @param {number} size
 * @param {string} rules
 * @returns {Position}
 */
function emptyPosition(size, rules) {
  const map = rules === "regions" ? Array(size * size).fill(0) : [];
  return { size, rules, queens: [], blocked: [], given: [], map, colours: [] };
}

/**
 * @param {Position} position
 * @returns {boolean}
 */
function hasMap({ map }) {
  return map.length > 0;
}

/**
 * @param {string} text
 * @returns {number}
 */
function parseSize(text) {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MAX_SIZE) return Number(text);
  const given = text ? `, not ${quoted(text)}` : "";
  throw new Refusal(`the size must be a whole number from 1 to ${MAX_SIZE}${given}`);
}

/**
 * @param {Position} position
 * @param {number} square
 * @returns {Piece}
 */
function pieceAt({ queens, blocked }, square) {
  if (queens.includes(square)) return "queen";
  return blocked.includes(square) ? "cross" : "nothing";
}

/**
 * @param {Position} position
 * @param {number[]} squares
 * @param {Piece} piece
 * @returns {Position}
 */
function withPiece(position, squares, piece) {
  const changed = [...new Set(squares)].filter(
    (square) => !position.given.includes(square) && pieceAt(position, square) !== piece,
  );
  const queens = position.queens.filter((square) => !changed.includes(square));
  const blocked = position.blocked.filter((square) => !changed.includes(square));
  if (piece === "queen") queens.push(...changed);
  if (piece === "cross") blocked.push(...changed);
  return { ...position, queens, blocked: blocked.sort((a, b) => a - b) };
}

/**
 * @param {Position} position
 * @returns {Position} Without the player's queens and crosses.
 */
function withoutMoves(position) {
  return withPiece(position, [...position.queens, ...position.blocked], "nothing");
}

/**
 * On a map, queens and crosses are a player's moves. On any other board they set a puzzle.
 * @param {Position} position
 * @returns {Position}
 */
function puzzleOf(position) {
  return hasMap(position) ? withoutMoves(position) : position;
}

/**
 * @param {Position} position
 * @param {number[]} solution
 * @returns {Position}
 */
function withSolution(position, solution) {
  return withPiece(withPiece(position, position.queens, "nothing"), solution, "queen");
}

/**
 * @param {Position} position
 * @param {number[]} squares
 * @param {number} region
 * @returns {Position}
 */
function withRegion(position, squares, region) {
  const map = position.map.map((old, square) => (squares.includes(square) ? region : old));
  return { ...position, map };
}

/**
 * "size 8, classic, 2 queens".
 * @param {Position} position
 * @returns {string}
 */
function describe({ size, rules, queens, blocked }) {
  const phrases = [`size ${size}`, RULES.get(rules)?.name.toLowerCase()];
  if (queens.length > 0) phrases.push(counted(queens.length, "queen"));
  if (blocked.length > 0) phrases.push(counted(blocked.length, "blocked square"));
  return phrases.join(", ");
}
