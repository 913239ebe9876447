// The drawing of the board, in which a square is 100 wide. Each mark has a shape of its own, and each
// region a letter and a border, so that nothing rests on colour.

/**
 * @typedef {object} Scene
 * @property {Position} position
 * @property {View} view
 * @property {Heat} [heat]
 * @property {Hint} [hint]
 * @property {number[]} solution The one on show, or no squares.
 */

/** The share of the drawing's side that the numbers of the rows and columns take. */
const RULER = 0.05;
const QUEEN_SHAPE =
  "m29 67-12-33 17 17-1-26 11 23 6-28 6 28 11-23-1 26 17-17-12 33z" +
  "m-18-36a5 5 0 1 1 0 .1zm16-9a5 5 0 1 1 0 .1zm18-5a5 5 0 1 1 0 .1z" +
  "m18 5a5 5 0 1 1 0 .1zm16 9a5 5 0 1 1 0 .1z" +
  "m-50 39h42v5h-42zm-2 8h46a4 4 0 0 1 0 8h-46a4 4 0 0 1 0-8z";
const CROSS_SHAPE = "m35 35 30 30m0-30-30 30";
const SQUARE_SHAPE = "h100v100h-100z";
/** @param {number} r */
const circleShape = (r) => `m${50 - r} 50a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0z`;
/** Counts with more digits than this are written on a square as a percentage. */
const MOST_HEAT_DIGITS = 4;

/**
 * @param {Scene} scene
 * @returns {{ viewBox: string, layers: SVGElement[] }}
 */
function drawScene(scene) {
  const { size } = scene.position;
  const margin = (100 * size * RULER) / (1 - RULER);
  return {
    viewBox: `${-margin} ${-margin} ${100 * size + margin} ${100 * size + margin}`,
    // The inner drawing cuts off the lines that leave a torus.
    layers: [
      drawRulers(size, margin),
      svg(
        "svg",
        { width: 100 * size, height: 100 * size },
        drawSquares(scene),
        drawEdges(scene),
        drawMarks(scene),
      ),
    ],
  };
}

/**
 * @param {number} square
 * @param {number} size
 * @returns {{ x: number, y: number }}
 */
function corner(square, size) {
  return { x: 100 * (square % size), y: 100 * Math.floor(square / size) };
}

/**
 * @param {number} size
 * @param {number} margin
 * @returns {SVGElement}
 */
function drawRulers(size, margin) {
  const numbers = range(size).flatMap((line) => [
    svg("text", { class: "ruler", x: 100 * line + 50, y: -margin / 2 }, String(line + 1)),
    svg("text", { class: "ruler", x: -margin / 2, y: 100 * line + 50 }, String(line + 1)),
  ]);
  return svg("g", { "font-size": Math.min(0.62 * margin, 66) }, ...numbers);
}

/**
 * How dark each square of a heat map is, from 0 to 1. It is undefined for a square that is taken, or
 * that no solution uses.
 * @param {Scene} scene
 * @returns {(number | undefined)[]}
 */
function warmths({ position, heat, solution }) {
  const taken = new Set([...position.queens, ...solution]);
  const values =
    heat?.squares.map((value, square) => (taken.has(square) ? 0 : Number(value))) ?? [];
  const most = Math.max(...values);
  return values.map((value) => (value > 0 ? value / most : undefined));
}

/**
 * @param {Heat} heat
 * @param {number} square
 * @returns {string}
 */
function heatLabel({ count, squares }, square) {
  if (count.length <= MOST_HEAT_DIGITS) return squares[square];
  const percent = (100 * Number(squares[square])) / Number(count);
  if (percent < 0.1) return "<.1";
  if (percent > 99 && squares[square] !== count) return ">99";
  return percent.toFixed(percent < 9.95 ? 1 : 0);
}

/**
 * @param {Scene} scene
 * @returns {SVGElement}
 */
function drawSquares(scene) {
  const { size, map } = scene.position;
  const warmth = warmths(scene);
  const layer = svg("g", {});
  for (const square of range(size * size)) {
    const { x, y } = corner(square, size);
    const heat = warmth[square];
    const rect = svg("rect", { x, y, width: 100, height: 100 });
    if (heat !== undefined) rect.setAttribute("fill", `hsl(213 75% ${96 - 38 * heat}%)`);
    else if (map.length > 0) rect.setAttribute("fill", regionTint(scene.position, map[square]));
    else rect.setAttribute("class", scene.heat || (x + y) % 200 === 0 ? "light" : "dark");
    layer.append(rect);
    // A region has its letter at each of its top left corners.
    const goesOn = map[square - size] === map[square] || (x > 0 && map[square - 1] === map[square]);
    if (map.length > 0 && !goesOn) {
      const letter = REGION_LETTERS[map[square]];
      layer.append(svg("text", { class: "letter", x: x + 17, y: y + 18 }, letter));
    }
    if (scene.heat && heat !== undefined) {
      const label = heatLabel(scene.heat, square);
      layer.append(svg("text", { class: "share", x: x + 50, y: y + 52 }, label));
    }
  }
  return layer;
}

/**
 * @param {Scene} scene
 * @returns {SVGElement}
 */
function drawEdges({ position: { size, map } }) {
  const side = 100 * size;
  const lines = range(size + 1).map((line) => `M${100 * line} 0v${side}M0 ${100 * line}h${side}`);
  const borders = map.map((region, square) => {
    const { x, y } = corner(square, size);
    const left = x === 0 || map[square - 1] !== region ? `M${x} ${y}v100` : "";
    return left + (map[square - size] !== region ? `M${x} ${y}h100` : "");
  });
  if (map.length > 0) borders.push(`M${side} 0v${side}H0`);
  return svg(
    "g",
    {},
    svg("path", { class: "lines", d: lines.join("") }),
    svg("path", { class: "borders", d: borders.join("") }),
  );
}

/**
 * A line from queen to queen. On a torus it may leave by one side and come back by the other.
 * @param {View["clashes"][number]} clash
 * @param {number} size
 * @returns {SVGElement}
 */
function drawClash({ from, to, wraps }, size) {
  const [a, b] = [corner(from, size), corner(to, size)];
  const shift = wraps ? 100 * size * Math.sign(b.x - a.x) : 0;
  /** @param {number} left */
  const stroke = (left) => `M${left + 50} ${a.y + 50}l${b.x - a.x - shift} ${b.y - a.y}`;
  return svg("path", { class: "clash", d: stroke(a.x) + (wraps ? stroke(a.x + shift) : "") });
}

/**
 * @param {Scene} scene
 * @returns {SVGElement}
 */
function drawMarks({ position: { size, queens, blocked, given }, view, hint, solution }) {
  /** @type {(name: string, shape: string, squares?: number[]) => SVGElement[]} */
  const marks = (name, shape, squares = []) =>
    squares.map((square) => {
      const { x, y } = corner(square, size);
      const kind = given.includes(square) ? `${name} fixed` : name;
      return svg("path", { class: kind, d: `M${x} ${y}${shape}` });
    });
  const supposed = hint?.supposed.queens ?? [];
  const taken = new Set([...queens, ...blocked, ...solution, ...supposed]);
  const clashing = new Set(view.clashes.flatMap(({ from, to }) => [from, to]));
  // A hint veils all but the squares that it speaks of.
  const spoken = hint ? [...hint.causes, ...hint.queens, ...hint.crosses, ...hint.wrong] : [];
  const others = range(spoken.length > 0 ? size * size : 0).filter((it) => !spoken.includes(it));
  return svg(
    "g",
    {},
    ...marks("stuck", SQUARE_SHAPE, view.stuck?.squares),
    ...marks(
      "attacked",
      circleShape(6),
      view.attacked.filter((square) => !taken.has(square)),
    ),
    ...marks(
      "crossed",
      CROSS_SHAPE,
      blocked.filter((square) => !solution.includes(square)),
    ),
    ...view.clashes.map((clash) => drawClash(clash, size)),
    ...marks(
      "shown",
      QUEEN_SHAPE,
      solution.filter((square) => !queens.includes(square)),
    ),
    ...marks("queen", QUEEN_SHAPE, queens),
    ...marks("ring", circleShape(44), [...clashing]),
    ...marks("veil", SQUARE_SHAPE, others),
    ...marks("queen supposed", QUEEN_SHAPE, supposed),
    ...marks("cause", "m7 7h86v86h-86z", hint?.causes),
    ...marks("hinted", circleShape(33), hint?.crosses),
    ...marks("crossed new", CROSS_SHAPE, hint?.crosses),
    ...marks("shown", QUEEN_SHAPE, hint?.queens),
    ...marks("ring wrong", circleShape(42), hint?.wrong),
  );
}
