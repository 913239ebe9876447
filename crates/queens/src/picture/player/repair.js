// How to show min-conflicts. Its memory is the column of each row's queen.

/**
 * Whether squares of different rows share a column or a diagonal.
 * @param {Square} a
 * @param {Square} b
 * @returns {boolean}
 */
function inLine(a, b) {
  return a[0] !== b[0] && (a[1] === b[1] || Math.abs(a[1] - b[1]) === Math.abs(a[0] - b[0]));
}

/**
 * How many queens of other rows share a line with the square.
 * @param {Square[]} queens
 * @param {Square} square
 * @returns {number}
 */
function conflicts(queens, square) {
  return queens.filter((queen) => inLine(queen, square)).length;
}

/**
 * Every pair on a common line, which textbooks call h.
 * @param {Square[]} queens
 * @returns {[Square, Square][]}
 */
function attackingPairs(queens) {
  return queens.flatMap((a, index) =>
    queens
      .slice(0, index)
      .flatMap((b) => (inLine(a, b) ? [/** @type {[Square, Square]} */ ([a, b])] : [])),
  );
}

/**
 * The fewest conflicts in the row of the step, and the columns that have so few.
 * @param {Frame} frame
 * @param {Recording} recording
 * @returns {[least: number, columns: number[]]}
 */
function bestSquares({ placed, row }, { allowed, size }) {
  const open = members(allowed[row], size);
  const costs = open.map((column) => conflicts(placed, [row, column]));
  const least = Math.min(...costs);
  return [least, open.filter((_, index) => costs[index] === least)];
}

/** @type {Method} */
const MIN_CONFLICTS = {
  name: "Min-conflicts",
  idea: ({ seed }) =>
    `repairs a full board, moving one attacked queen at a time to the best square of its row. The seed is ${seed}.`,
  note: "The column of each queen, and how many others are on a line with it.",
  layout: "lists",
  key: ["conflicts", "fewest", "attacked", "moved from"],
  history: "chart",

  counters: ({ counts, placed }) => [
    ["Moves", counts.moved],
    ["Attacking pairs", attackingPairs(placed).length],
    ["Fresh starts", Math.max(counts.filled - 1, 0)],
  ],

  arrays({ kind, row, placed }, { size }) {
    const chosen = kind === "picked" || kind === "moved" ? row : undefined;
    const attacks = placed.map((queen) => conflicts(placed, queen));
    const cells = (/** @type {number[]} */ numbers) =>
      range(size).map((index) => String(numbers[index] ?? "·"));
    const columns = cells(placed.map(([, column]) => column));
    return [
      { name: "columns", hint: "[r]", values: columns, set: [], chosen },
      {
        name: "conflicts",
        hint: "(r, columns[r])",
        values: cells(attacks),
        set: attacks.map(Boolean),
      },
    ];
  },

  code: () => [
    ["for start in range(STARTS):", "start"],
    ["  columns = [choice(row) for row in allowed]", "filled"],
    ["  for move in range(MOVES):"],
    ["    if not attacked_rows(): return found()", "solved"],
    ["    r = choice(attacked_rows())", "picked"],
    ["    best = fewest_conflicts(r, allowed[r])", "picked"],
    ["    columns[r] = choice(best)", "moved"],
  ],

  story(frame, recording) {
    const { kind, row, column, placed, counts, earlier } = frame;
    const pairs = counted(attackingPairs(placed).length, "attacking pair");
    if (kind === "filled") {
      return counts.filled === 1
        ? `Put a queen in every row at random. That makes ${pairs}.`
        : `No solution after many moves, so start afresh at random. That makes ${pairs}.`;
    }
    if (kind === "picked") {
      const [least, columns] = bestSquares(frame, recording);
      const has = counted(conflicts(placed, [row, column]), "conflict");
      const where =
        columns.length === 1 ? `column ${numbered(columns[0])}` : `${columns.length} squares`;
      return `Pick an attacked queen at random: row ${numbered(row)}, with ${has}. The fewest in its row is ${least}, in ${where}.`;
    }
    if (kind === "moved") {
      const tie = bestSquares(frame, recording)[1].length > 1 ? " Chance breaks the tie." : "";
      const from = Number(earlier[row]);
      const move =
        from === column
          ? `stays in column ${numbered(from)}`
          : `moves from column ${numbered(from)} to ${numbered(column)}`;
      return `The queen in row ${numbered(row)} ${move}.${tie} That leaves ${pairs}.`;
    }
    return "Fill the board at random, then move attacked queens until none is left. Press play, or step forward.";
  },

  ending: ({ kind, counts, queens }) =>
    kind === "solved"
      ? `No queen is attacked, so the search is over after ${counted(counts.moved, "move")}: columns ${queens.map(numbered).join(" ")}.`
      : `Min-conflicts gives up after ${counted(counts.filled, "start")}. It cannot tell whether the board has a solution.`,

  ringed: ({ placed }) => placed.filter((queen) => conflicts(placed, queen)).map(([row]) => row),

  marks(frame, recording) {
    const { kind, row, column, placed, queens, earlier } = frame;
    const { size, allowed, queen } = recording;
    if (kind === "start") return [];
    const active = kind === "picked" || kind === "moved";
    /** @type {Square} */
    const from = [row, kind === "moved" ? Number(earlier[row]) : column];
    const moved = from[1] !== column;
    const best = kind === "picked" ? bestSquares(frame, recording)[1] : [];
    const numbers = allSquares(size)
      .filter(([r, c]) => hasBit(allowed[r], c) && queens[r] !== c)
      .filter((square) => !moved || String(square) !== String(from))
      .map((square) => {
        const weighed = kind === "picked" && square[0] === row;
        return numeral(
          weighed ? "conflicts weighed" : "conflicts",
          square,
          conflicts(placed, square),
        );
      });
    return [
      ...attackingPairs(placed).map(([a, b]) => line("pair", a, b)),
      ...(active ? [rowFrame("current-row", row, size)] : []),
      ...best.map((c) => tile("tried safe", [row, c], 4)),
      ...(moved ? [line("journey", from, [row, column]), figure("lifted", from, queen, 0.94)] : []),
      ...numbers,
    ];
  },
};
