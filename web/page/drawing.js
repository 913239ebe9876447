// The drawing of the board, in which a square is 100 wide. Each mark has a shape of its own, and each
// region a letter and a border, so that nothing rests on colour.

/**
 * @typedef {object} Scene
 * @property {Position} position
 * @property {View} view
 * @property {Heat} [heat]
 * @property {number} [hinted]
 */

/** @typedef {{ count: string, squares: string[] }} Heat */

/** The share of the drawing's side that the numbers of the rows and columns take. */
const RULER = 0.05;
const QUEEN_SHAPE =
  "m29 67-12-33 17 17-1-26 11 23 6-28 6 28 11-23-1 26 17-17-12 33z" +
  "m-18-36a5 5 0 1 1 0 .1zm16-9a5 5 0 1 1 0 .1zm18-5a5 5 0 1 1 0 .1z" +
  "m18 5a5 5 0 1 1 0 .1zm16 9a5 5 0 1 1 0 .1z" +
  "m-50 39h42v5h-42zm-2 8h46a4 4 0 0 1 0 8h-46a4 4 0 0 1 0-8z";
/** Counts with more digits than this are written on a square as a percentage. */
const MOST_HEAT_DIGITS = 4;

/**
 * Steps of the golden angle keep the hues of any few regions apart.
 * @param {number} region
 * @returns {string}
 */
function regionTint(region) {
  return `hsl(${(30 + region * 137.5) % 360} 62% ${[82, 74, 87][region % 3]}%)`;
}

/**
 * @param {Scene} scene
 * @returns {{ viewBox: string, layers: SVGElement[] }}
 */
function drawScene(scene) {
  const { size } = scene.position;
  const margin = (100 * size * RULER) / (1 - RULER);
  return {
    viewBox: `${-margin} ${-margin} ${100 * size + margin} ${100 * size + margin}`,
    layers: [drawRulers(size, margin), drawSquares(scene), drawEdges(scene), drawMarks(scene)],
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
function warmths({ position, heat }) {
  const taken = new Set([...position.queens, ...position.shown]);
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
    else if (map.length > 0) rect.setAttribute("fill", regionTint(map[square]));
    else rect.setAttribute("class", scene.heat || (x + y) % 200 === 0 ? "light" : "dark");
    layer.append(rect);
    if (map.length > 0) {
      const letter = REGION_LETTERS[map[square]];
      layer.append(svg("text", { class: "letter", x: x + 16, y: y + 17 }, letter));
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
 * @param {Scene} scene
 * @returns {SVGElement}
 */
function drawMarks({ position: { size, queens, blocked, shown }, view, hinted }) {
  /** @type {(kind: string, shape: string) => (square: number) => SVGElement} */
  const path = (kind, shape) => (square) => {
    const { x, y } = corner(square, size);
    return svg("path", { class: kind, d: `M${x} ${y}${shape}` });
  };
  /** @type {(kind: string, r: number) => (square: number) => SVGElement} */
  const circle = (kind, r) => (square) => {
    const { x, y } = corner(square, size);
    return svg("circle", { class: kind, cx: x + 50, cy: y + 50, r });
  };
  const lines = view.clashes.map(({ from, to }) => {
    const [a, b] = [corner(from, size), corner(to, size)];
    return svg("path", { class: "clash", d: `M${a.x + 50} ${a.y + 50}L${b.x + 50} ${b.y + 50}` });
  });
  const taken = new Set([...queens, ...blocked]);
  const clashing = new Set(view.clashes.flatMap(({ from, to }) => [from, to]));
  return svg(
    "g",
    {},
    ...view.attacked.filter((square) => !taken.has(square)).map(circle("attacked", 7)),
    ...blocked.map(path("blocked", "m32 32 36 36m0-36-36 36")),
    ...lines,
    ...shown.filter((square) => !taken.has(square)).map(path("shown", QUEEN_SHAPE)),
    ...queens.map(path("queen", QUEEN_SHAPE)),
    ...[...clashing].map(circle("ring", 44)),
    ...(hinted === undefined ? [] : [circle("hinted", 43)(hinted)]),
  );
}
