// The board, drawn with 100 units to a square. The puzzle is drawn once, and the queens and the
// marks of the step afresh for each frame.

const TICK = "M29 52l15 16 28-35";
const CROSS = "M33 33l34 34m0-34-34 34";

/**
 * The squares of a board. As in chess, the bottom left one is dark.
 * @param {number} size
 * @returns {SVGElement[]}
 */
function chequer(size) {
  const dark = range(size * size)
    .map((index) => [Math.floor(index / size), index % size])
    .filter(([row, column]) => (size - 1 - row + column) % 2 === 0)
    .map(([row, column]) => `M${100 * column} ${100 * row}h100v100h-100z`);
  return [
    svg("rect", { class: "light-squares", width: 100 * size, height: 100 * size }),
    svg("path", { class: "dark-squares", d: dark.join("") }),
  ];
}

/**
 * A path within a square, scaled about its centre.
 * @param {string} name
 * @param {Square} square
 * @param {string} d
 * @param {number} [scale]
 * @returns {SVGElement}
 */
function figure(name, [row, column], d, scale = 1) {
  const [x, y] = [column, row].map((line) => 100 * line + 50 - 50 * scale);
  return svg("path", { class: name, d, transform: `translate(${x} ${y}) scale(${scale})` });
}

/**
 * @param {string} name
 * @param {Square} square
 * @param {number} inset
 * @returns {SVGElement}
 */
function tile(name, [row, column], inset) {
  const [x, y, side] = [100 * column + inset, 100 * row + inset, 100 - 2 * inset];
  return svg("rect", { class: name, x, y, width: side, height: side, rx: inset });
}

/**
 * @param {string} name
 * @param {Square} square
 * @param {number} r
 * @returns {SVGElement}
 */
function disc(name, [row, column], r) {
  return svg("circle", { class: name, cx: 100 * column + 50, cy: 100 * row + 50, r });
}

/**
 * @param {string} name
 * @param {Square} from
 * @param {Square} to
 * @returns {SVGElement}
 */
function line(name, from, to) {
  const [y1, x1, y2, x2] = [...from, ...to].map((place) => 100 * place + 50);
  return svg("line", { class: name, x1, y1, x2, y2 });
}

class BoardView {
  /** @param {Recording} recording */
  constructor(recording) {
    this.recording = recording;
    this.element = byId("board", SVGSVGElement);
    this.marks = svg("g", {});
    this.given = new Set(recording.given.map(String));

    const { size } = recording;
    // The coordinates keep their size on the screen, until two digits would not fit a square.
    const letters = Math.min(3.8 * size, 58);
    const margin = 1.7 * letters;
    const side = 100 * size + margin + size;
    this.element.setAttribute("viewBox", `${-margin} ${-margin} ${side} ${side}`);
    const labels = range(size).flatMap((index) => {
      const [along, aside] = [100 * index + 50, -margin / 2];
      const style = { class: "coordinate", "font-size": letters };
      return [
        svg("text", { ...style, x: along, y: aside }, String(index)),
        svg("text", { ...style, x: aside, y: along }, String(index)),
      ];
    });
    this.element.append(...chequer(size), ...labels, ...this.closedSquares(), this.marks);
  }

  /** @returns {SVGElement[]} The squares that the puzzle itself rules out. */
  closedSquares() {
    const { size, allowed } = this.recording;
    const blocked = new Set(this.recording.blocked.map(String));
    return range(size * size).flatMap((index) => {
      /** @type {Square} */
      const square = [Math.floor(index / size), index % size];
      if (blocked.has(String(square))) {
        return [tile("blocked", square, 0), figure("blocked-cross", square, CROSS)];
      }
      return (allowed[square[0]] >>> square[1]) & 1 ? [] : [disc("ruled-out", square, 7)];
    });
  }

  /** @param {Frame} frame */
  show(frame) {
    const { size, given, queen } = this.recording;
    const attacker = refuter(frame, this.recording);
    const placed = frame.queens.map((column, row) => /** @type {Square} */ ([row, column]));
    const frameOfRow = { class: "current-row", x: 0, y: 100 * placed.length, height: 100 };
    const frameOfBoard = { class: "solved-frame", height: 100 * size };
    const scaleOf = (/** @type {Square} */ square) => (square[0] === attacker?.[0] ? 0.76 : 0.94);
    this.marks.replaceChildren(
      svg("rect", { ...(placed.length < size ? frameOfRow : frameOfBoard), width: 100 * size }),
      ...this.reads(frame, attacker),
      ...(this.recording.method === "bitmask" ? this.masked(placed) : []),
      ...this.move(frame, attacker),
      ...given.flatMap((square) => [
        disc("given-disc", square, 43),
        figure("given", square, queen, 0.72),
      ]),
      ...placed
        .filter((square) => !this.given.has(String(square)))
        .map((square) => figure("queen", square, queen, scaleOf(square))),
    );
    const where = placed.length
      ? `queens in columns ${frame.queens.join(", ")}`
      : "no queen placed";
    this.element.setAttribute("aria-label", `${size} by ${size} board, ${where}`);
  }

  /**
   * The squares that the test asked about, but for the attacker's, which has a mark of its own.
   * @param {Frame} frame
   * @param {Square | undefined} attacker
   * @returns {SVGElement[]}
   */
  reads(frame, attacker) {
    const { method, size } = this.recording;
    const squares = frame.looks.flatMap((cell) => METHODS[method].squares(cell, frame, size));
    return squares
      .filter((square) => String(square) !== String(attacker))
      .map((square) => tile("read", square, 6));
  }

  /**
   * The masks refute a row's squares all at once. This joins each to the queens that do it.
   * @param {Square[]} placed
   * @returns {SVGElement[]}
   */
  masked(placed) {
    const { size } = this.recording;
    const row = placed.length;
    if (row === size) return [];
    return placed.flatMap((from) =>
      [-1, 0, 1]
        .map((slope) => /** @type {Square} */ ([row, from[1] + slope * (row - from[0])]))
        .filter(([, column]) => column >= 0 && column < size)
        .flatMap((to) => [line("masked", from, to), figure("cross", to, CROSS, 0.7)]),
    );
  }

  /**
   * The square of the step, and what became of it.
   * @param {Frame} frame
   * @param {Square | undefined} attacker
   * @returns {SVGElement[]}
   */
  move({ kind, row, column }, attacker) {
    /** @type {Square} */
    const square = [row, column];
    if (attacker) {
      return [
        line("attack", attacker, square),
        disc("refuter", attacker, 44),
        tile("tried refuted", square, 6),
        figure("cross", square, CROSS),
      ];
    }
    if (kind === "safe") return [tile("tried safe", square, 6), figure("tick", square, TICK)];
    return kind === "removed" ? [figure("lifted", square, this.recording.queen, 0.94)] : [];
  }
}
