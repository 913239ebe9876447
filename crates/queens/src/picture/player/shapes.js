// The shapes that stand on a board, which is drawn with 100 units to a square.

const TICK = "M29 52l15 16 28-35";
const CROSS = "M33 33l34 34m0-34-34 34";

/**
 * The squares of a board. As in chess, the bottom left one is dark.
 * @param {number} size
 * @returns {SVGElement[]}
 */
function chequer(size) {
  const dark = allSquares(size)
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

/**
 * A number in the middle of a square.
 * @param {string} name
 * @param {Square} square
 * @param {number} value
 * @returns {SVGElement}
 */
function numeral(name, [row, column], value) {
  return svg("text", { class: name, x: 100 * column + 50, y: 100 * row + 50 }, String(value));
}

/**
 * A frame round a row.
 * @param {string} name
 * @param {number} row
 * @param {number} size
 * @returns {SVGElement}
 */
function rowFrame(name, row, size) {
  return svg("rect", { class: name, x: 0, y: 100 * row, width: 100 * size, height: 100 });
}

/**
 * A square that is being tried, with its verdict.
 * @param {Square} square
 * @param {boolean} safe
 * @returns {SVGElement[]}
 */
function tried(square, safe) {
  return safe
    ? [tile("tried safe", square, 6), figure("tick", square, TICK)]
    : [tile("tried refuted", square, 6), figure("cross", square, CROSS)];
}

/**
 * @param {Square} square
 * @returns {SVGElement[]}
 */
function blockedSquare(square) {
  return [tile("blocked", square, 0), figure("blocked-cross", square, CROSS)];
}

/**
 * @param {Square} square
 * @param {string} outline
 * @returns {SVGElement[]}
 */
function givenQueen(square, outline) {
  return [disc("given-disc", square, 43), figure("given", square, outline, 0.72)];
}

/**
 * The height of the numbers round a board. They keep their size on the screen, until two digits
 * would not fit a square.
 * @param {number} size
 * @returns {number}
 */
function edgeLetters(size) {
  return Math.min(4.2 * size, 58);
}

/**
 * A number to the right of a row.
 * @param {string} name
 * @param {number} row
 * @param {number} size
 * @param {number} value
 * @returns {SVGElement}
 */
function besideRow(name, row, size, value) {
  const letters = edgeLetters(size);
  const place = { x: 100 * size + 0.85 * letters, y: 100 * row + 50 };
  return svg("text", { class: name, "font-size": letters, ...place }, String(value));
}
