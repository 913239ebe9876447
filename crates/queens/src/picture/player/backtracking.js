// How to show plain backtracking, whichever of the four tests it uses.

/**
 * The masks refute a row's squares all at once. This joins each to the queens that do it.
 * @param {Square[]} placed
 * @param {number} size
 * @returns {SVGElement[]}
 */
function maskedSquares(placed, size) {
  const row = placed.length;
  return placed.flatMap((from) =>
    [-1, 0, 1]
      .map((slope) => /** @type {Square} */ ([row, from[1] + slope * (row - from[0])]))
      .filter(([, column]) => column >= 0 && column < size)
      .flatMap((to) => [line("masked", from, to), figure("cross", to, CROSS, 0.7)]),
  );
}

/**
 * @param {string} name One of SAFETY_TESTS.
 * @returns {Method}
 */
function backtracking(name) {
  const test = SAFETY_TESTS[name];
  const masks = name === "bitmask";

  /**
   * The queen that refutes a try: the one that the test's last read came upon.
   * @param {Frame} frame
   * @param {Recording} recording
   * @returns {Square | undefined}
   */
  const refuter = (frame, { size }) => {
    if (frame.kind !== "refuted") return undefined;
    const squares = test.squares(frame.looks[frame.looks.length - 1], frame, size);
    return squares.find(([row, column]) => frame.queens[row] === column);
  };

  return {
    name: `The ${name} method`,
    idea: () => test.idea,
    note: test.note,
    layout: test.layout,
    arrays: test.arrays,
    counters: backtrackingCounters,
    key: [...(masks ? ["masked"] : ["read", "refuted", "attacker"]), "safe", "taken back"],
    history: "rows",

    code({ given, blocked }) {
      const columns = given.length + blocked.length > 0 ? "allowed[r]" : "range(n)";
      /** @type {Code} */
      const body = test.code.map(([text, ...kinds]) => [
        `  ${text.replace("range(n)", columns)}`,
        ...kinds,
      ]);
      return [["def extend(r):", "start"], ["  if r == n: return found()", "solved"], ...body];
    },

    story(frame, recording) {
      const { kind, row, column, placed } = frame;
      const square = named([row, column]);
      const attacker = refuter(frame, recording);
      if (attacker) {
        const way = attacker[1] === column ? "down its column" : "along a diagonal";
        return `Try ${square}: the queen in row ${numbered(attacker[0])} attacks it ${way}. ${test.because(frame)}`;
      }
      if (kind === "safe") return `Try ${square}: it is safe. ${test.because(frame)}`;
      if (kind === "solved") return solutionFound(frame);
      if (kind === "removed") return `Backtrack from ${square}: nothing is left to try below it.`;
      if (kind === "placed") {
        const done = placing(frame, recording);
        if (placed.length === recording.size) return `${done} Every row has one.`;
        const free = masks ? freeMask(frame, recording) : recording.allowed[row + 1];
        return `${done} ${free ? `On to row ${numbered(row + 1)}.` : `Row ${numbered(row + 1)} has no free square.`}`;
      }
      return "Fill the rows from the top, trying the columns from the left. Press play, or step forward.";
    },

    ending: (frame) =>
      `Row ${numbered(0)} has nothing left to try, so the search is over. It found ${solutionsFound(frame)}.`,

    ringed: (frame, recording) => refuter(frame, recording)?.slice(0, 1) ?? [],

    marks(frame, recording) {
      const { kind, placed } = frame;
      const { size, queen } = recording;
      if (placed.length === size) return [];
      /** @type {Square} */
      const square = [frame.row, frame.column];
      const attacker = refuter(frame, recording);
      // The attacker's square has a mark of its own.
      const reads = frame.looks
        .flatMap((cell) => test.squares(cell, frame, size))
        .filter((read) => String(read) !== String(attacker));
      return [
        rowFrame("current-row", placed.length, size),
        ...reads.map((read) => tile("read", read, 6)),
        ...(masks ? maskedSquares(placed, size) : []),
        ...(attacker ? [line("attack", attacker, square), ...tried(square, false)] : []),
        ...(kind === "safe" ? tried(square, true) : []),
        ...(kind === "removed" ? [figure("lifted", square, queen, 0.94)] : []),
      ];
    },
  };
}
