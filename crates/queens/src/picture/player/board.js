// The board and its key. The puzzle is drawn once, and the queens and the marks of the step afresh
// for each frame.

/**
 * A sample of each mark, by its name in the key.
 * @param {string} queen The outline of a queen.
 * @returns {Record<string, SVGElement[]>}
 */
function markSamples(queen) {
  /** @type {Square} */
  const square = [0, 0];
  const ringed = () => [disc("refuter", square, 44), figure("queen", square, queen, 0.76)];
  const lifted = () => [figure("lifted", square, queen, 0.94)];
  return {
    read: [tile("read", square, 6)],
    refuted: tried(square, false),
    safe: tried(square, true),
    tried: tried(square, true),
    attacker: ringed(),
    attacked: ringed(),
    "taken back": lifted(),
    "moved from": lifted(),
    masked: [figure("cross", square, CROSS, 0.7)],
    left: [disc("left", square, 15)],
    "struck out": [tile("gone", square, 0)],
    "just struck out": [disc("struck", square, 27), figure("cross", square, CROSS, 0.7)],
    "empty row": [rowFrame("empty-row", 0, 1)],
    conflicts: [numeral("conflicts weighed", square, 2)],
    fewest: [tile("tried safe", square, 4), numeral("conflicts weighed", square, 0)],
    given: givenQueen(square, queen),
    "ruled out by given": [disc("ruled-out", square, 7)],
    blocked: blockedSquare(square),
  };
}

class BoardView {
  /**
   * @param {Recording} recording
   * @param {Method} method
   */
  constructor(recording, method) {
    this.recording = recording;
    this.method = method;
    this.element = byId("board", SVGSVGElement);
    this.marks = svg("g", {});
    this.given = new Set(recording.given.map(String));

    const { size } = recording;
    const letters = edgeLetters(size);
    const margin = 1.7 * letters;
    // Forward checking counts each row's squares in a margin on the right.
    const right = method.key.includes("left") ? margin : size;
    const [width, height] = [100 * size + margin + right, 100 * size + margin + size];
    this.element.setAttribute("viewBox", `${-margin} ${-margin} ${width} ${height}`);
    const labels = range(size).flatMap((index) => {
      const [along, aside] = [100 * index + 50, -margin / 2];
      const style = { class: "coordinate", "font-size": letters };
      return [
        svg("text", { ...style, x: along, y: aside }, String(numbered(index))),
        svg("text", { ...style, x: aside, y: along }, String(numbered(index))),
      ];
    });
    this.element.append(...chequer(size), ...labels, ...this.closedSquares(), this.marks);
    this.showKey();
  }

  /** @returns {SVGElement[]} The squares that the puzzle itself rules out. */
  closedSquares() {
    const { size, allowed } = this.recording;
    const blocked = new Set(this.recording.blocked.map(String));
    return allSquares(size).flatMap((square) => {
      if (blocked.has(String(square))) return blockedSquare(square);
      return hasBit(allowed[square[0]], square[1]) ? [] : [disc("ruled-out", square, 7)];
    });
  }

  showKey() {
    const { given, blocked, queen } = this.recording;
    const names = [...this.method.key];
    if (given.length > 0) names.push("given", "ruled out by given");
    if (blocked.length > 0) names.push("blocked");
    const samples = markSamples(queen);
    const entries = names.map((name) => {
      const frame = { viewBox: "0 0 100 100", "aria-hidden": "true" };
      return html("li", {}, svg("svg", frame, chequer(1)[0], ...samples[name]), name);
    });
    byId("key", HTMLElement).replaceChildren(...entries);
  }

  /** @param {Frame} frame */
  show(frame) {
    const { size, given, queen } = this.recording;
    const { placed, queens } = frame;
    const ringed = this.method.ringed(frame, this.recording);
    const whole = { class: "solved-frame", width: 100 * size, height: 100 * size };
    this.marks.replaceChildren(
      ...this.method.marks(frame, this.recording),
      ...(placed.length === size && ringed.length === 0 ? [svg("rect", whole)] : []),
      ...placed.filter(([row]) => ringed.includes(row)).map((at) => disc("refuter", at, 42)),
      ...given.flatMap((square) => givenQueen(square, queen)),
      ...placed
        .filter((square) => !this.given.has(String(square)))
        .map((square) => figure("queen", square, queen, ringed.includes(square[0]) ? 0.72 : 0.94)),
    );
    const fromTheTop = queens.slice(0, placed.length);
    const where = fromTheTop.includes(undefined)
      ? placed.map(named).join("; ")
      : `columns ${fromTheTop.map(numbered).join(", ")}`;
    const contents = placed.length ? `queens in ${where}` : "no queen placed";
    this.element.setAttribute("aria-label", `${size} by ${size} board, ${contents}`);
  }
}
