// The four textbook ways to tell that a square is safe: what the memory of each means, where on the
// board its reads fall, and how to put its test into words.

/**
 * @typedef {object} SafetyTest
 * @property {string} idea
 * @property {string} note
 * @property {Method["layout"]} layout
 * @property {Method["arrays"]} arrays
 * @property {(cell: Cell, frame: Frame, size: number) => Square[]} squares Those that a read asks about.
 * @property {(frame: Frame) => string} because How the test came to its verdict.
 * @property {Code} code The body of the search's loop.
 */

/**
 * The squares of the row under way that the masks and the puzzle leave free.
 * @param {Frame} frame
 * @param {Recording} recording
 * @returns {bigint}
 */
function freeMask(frame, recording) {
  const allowed = BigInt(recording.allowed[frame.placed.length] ?? 0);
  return frame.memory.reduce((free, mask) => free & ~mask, allowed);
}

const FLAG_ARRAYS = ["column", "sum", "difference"];

/** @type {Record<string, SafetyTest>} */
const SAFETY_TESTS = {
  pairwise: {
    idea: "compares each square with every queen above it.",
    note: "The column of the queen in each row. Outlined cells were read by this try.",
    layout: "lists",
    arrays: ({ memory }, { size }) => [
      {
        name: "columns",
        hint: "[row]",
        values: range(size).map((row) => String(memory[row] ?? "·")),
        set: range(size).map((row) => row < memory.length),
      },
    ],
    squares: ([, row], { placed }) => [placed[row]],
    because: ({ looks }) => `Compared with ${counted(looks.length, "queen")}.`,
    code: [
      ["for c in range(n):"],
      ["  if all(q != c and abs(q - c) != r - i", "refuted", "safe"],
      ["         for i, q in enumerate(columns)):", "refuted", "safe"],
      ["    columns.append(c)", "placed"],
      ["    extend(r + 1)"],
      ["    columns.pop()", "removed"],
    ],
  },

  scan: {
    idea: "looks for a queen up the column and up both diagonals.",
    note: "The whole board. Outlined cells were scanned by this try.",
    layout: "matrix",
    arrays: ({ memory }, { size }) =>
      range(size).map((row) => bits(`board[${row}]`, memory[row], size)),
    squares: (cell) => [cell],
    because: ({ looks }) => `Scanned ${counted(looks.length, "square")}.`,
    code: [
      ["for c in range(n):"],
      ["  if not any(board[i][j] for i, j in", "refuted", "safe"],
      ["             lines_up_from(r, c)):", "refuted", "safe"],
      ["    board[r][c] = 1", "placed"],
      ["    extend(r + 1)"],
      ["    board[r][c] = 0", "removed"],
    ],
  },

  flags: {
    idea: "keeps a flag for each column and each diagonal.",
    note: "A flag is 1 if its line has a queen. This try read the outlined ones.",
    layout: "lists",
    arrays: ({ memory }, { size }) => [
      bits(FLAG_ARRAYS[0], memory[0], size, "[c]  │"),
      bits(FLAG_ARRAYS[1], memory[1], 2 * size - 1, "[r + c]  ╱"),
      bits(FLAG_ARRAYS[2], memory[2], 2 * size - 1, `[c - r + ${size - 1}]  ╲`),
    ],
    squares: ([array, index], frame, size) =>
      range(frame.row)
        .map((row) => {
          const column = [index, index - row, index + row - (size - 1)][array];
          return /** @type {Square} */ ([row, column]);
        })
        .filter(([, column]) => column >= 0 && column < size),
    because: ({ kind, looks }) => {
      const [array, index] = looks[looks.length - 1];
      return kind === "safe"
        ? "All three flags are 0."
        : `Flag ${FLAG_ARRAYS[array]}[${index}] is 1.`;
    },
    code: [
      ["for c in range(n):"],
      ["  s, d = r + c, c - r + n - 1"],
      ["  if not (column[c] or sum[s] or difference[d]):", "refuted", "safe"],
      ["    column[c] = sum[s] = difference[d] = 1", "placed"],
      ["    extend(r + 1)"],
      ["    column[c] = sum[s] = difference[d] = 0", "removed"],
    ],
  },

  bitmask: {
    idea: "keeps the attacks on a row in three words, and tries only the squares that are free.",
    note: "The masks of the outlined row. Bit c stands for column c.",
    layout: "matrix",
    arrays: (frame, recording) => [
      bits("columns", frame.memory[0], recording.size, " │"),
      bits("falling", frame.memory[1], recording.size, " ╲"),
      bits("rising", frame.memory[2], recording.size, "  ╱"),
      {
        ...bits("free", freeMask(frame, recording), recording.size),
        chosen: frame.kind === "safe" ? frame.column : undefined,
      },
    ],
    squares: () => [],
    because: () => "It is the next bit of the free mask.",
    code: [
      ["free = ~(columns[r] | falling[r] | rising[r])"],
      ["for bit in bits_of(free & allowed[r]):", "safe"],
      ["  columns[r+1] = columns[r] | bit", "placed"],
      ["  falling[r+1] = (falling[r] | bit) << 1", "placed"],
      ["  rising[r+1] = (rising[r] | bit) >> 1", "placed"],
      ["  extend(r + 1)  # nothing to undo", "removed"],
    ],
  },
};
