// How to show forward checking and MRV. Their memory is a word for each row: the squares that it has
// left, which are none once it has its queen.

/**
 * The squares of other rows that the step struck out, or brought back.
 * @param {Frame} frame
 * @param {number} size
 * @returns {Square[]}
 */
function changedSquares({ row, memory, earlier }, size) {
  return allSquares(size).filter(([r, c]) => r !== row && hasBit(memory[r] ^ earlier[r], c));
}

/**
 * The rows that have neither a queen nor a square left for one.
 * @param {Frame} frame
 * @returns {number[]}
 */
function emptyRows({ queens, memory }) {
  return range(queens.length).filter((row) => queens[row] === undefined && !memory[row]);
}

/**
 * The squares of a row without a queen, and beside it how many are left.
 * @param {number} row
 * @param {bigint} left
 * @param {number} size
 * @returns {SVGElement[]}
 */
function remainingSquares(row, left, size) {
  const squares = range(size).map((column) =>
    hasBit(left, column) ? disc("left", [row, column], 15) : tile("gone", [row, column], 0),
  );
  return [...squares, besideRow("squares-left", row, size, members(left, size).length)];
}

/**
 * @param {boolean} fewestFirst Whether it is MRV, or goes row by row.
 * @returns {Method}
 */
function checkingForward(fewestFirst) {
  return {
    name: fewestFirst ? "MRV (minimum remaining values)" : "Forward checking",
    idea: () =>
      fewestFirst
        ? "checks forward, and always fills the row with the fewest squares left."
        : "strikes out the squares that a new queen attacks, and steps back as soon as any row has none left.",
    note: "The columns that each row has left. Q is the row's queen.",
    layout: "matrix",
    counters: backtrackingCounters,
    key: ["left", "just struck out", "struck out", "empty row", "tried", "taken back"],
    history: fewestFirst ? "depths" : "rows",
    ringed: () => [],

    arrays: ({ kind, row, column, memory, queens }, { size }) =>
      range(size).map((r) => ({
        name: `left[${r}]`,
        values: range(size).map((c) =>
          queens[r] === c ? "Q" : hasBit(memory[r], c) ? String(c) : "",
        ),
        set: range(size).map((c) => queens[r] === c),
        chosen: kind === "safe" && r === row ? column : undefined,
      })),

    code: () => [
      ["def extend(rows, left):", "start"],
      ["  if not rows: return found()", "solved"],
      [fewestFirst ? "  r = min(rows, key=lambda i: len(left[i]))" : "  r = min(rows)"],
      ["  for c in left[r]:", "safe"],
      ["    after = strike_out(left, r, c)", "placed"],
      ["    if all(after[i] for i in rows - {r}):", "placed"],
      ["      extend(rows - {r}, after)"],
      ["    # nothing to undo: left is as it was", "removed"],
    ],

    story(frame, recording) {
      const { kind, row, column, memory, placed, nextRow } = frame;
      const { length } = changedSquares(frame, recording.size);
      const changed = counted(length, "square");
      if (kind === "safe") {
        const left = members(memory[row], recording.size);
        if (column !== left[0])
          return `Try the next square left in row ${numbered(row)}: column ${numbered(column)}.`;
        const why = fewestFirst ? ", and no row has fewer" : "";
        return `Row ${numbered(row)} has ${counted(left.length, "square")} left${why}. Try column ${numbered(column)}.`;
      }
      if (kind === "placed") {
        const done = placing(frame, recording);
        if (placed.length === recording.size) return `${done} Every row has one.`;
        const [empty] = emptyRows(frame);
        const next =
          empty === undefined
            ? `On to row ${numbered(nextRow)}.`
            : `Row ${numbered(empty)} has none left: a dead end.`;
        return `${done} It strikes out ${changed}. ${next}`;
      }
      if (kind === "removed") {
        const undone = length ? `, and bring back the ${changed} that it struck out` : "";
        return `Backtrack from ${named([row, column])}${undone}.`;
      }
      if (kind === "solved") return solutionFound(frame);
      const order = fewestFirst ? "the row with the fewest first" : "from the top";
      return `Rings mark the squares left. Fill the rows, ${order}. Press play, or step forward.`;
    },

    ending: (frame) =>
      `Row ${numbered(frame.row)} has nothing left to try, so the search is over. It found ${solutionsFound(frame)}.`,

    marks(frame, { size, queen }) {
      const { kind, row, column, memory, queens } = frame;
      const current = kind === "safe" || kind === "removed" ? row : frame.nextRow;
      const struck = kind === "placed" ? changedSquares(frame, size) : [];
      return [
        ...range(size).flatMap((r) =>
          queens[r] === undefined ? remainingSquares(r, memory[r], size) : [],
        ),
        ...(current === undefined ? [] : [rowFrame("current-row", current, size)]),
        ...emptyRows(frame).map((empty) => rowFrame("empty-row", empty, size)),
        ...struck.map((square) => line("masked", [row, column], square)),
        ...struck.flatMap((square) => [
          disc("struck", square, 27),
          figure("cross", square, CROSS, 0.7),
        ]),
        ...(kind === "safe" ? tried([row, column], true) : []),
        ...(kind === "removed" ? [figure("lifted", [row, column], queen, 0.94)] : []),
      ];
    },
  };
}
