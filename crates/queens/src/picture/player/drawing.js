// What the tree and the chart share.

/**
 * Gives a drawing the width of its card, in units that grow with the page's text.
 * @param {SVGSVGElement} element
 * @param {number} height
 * @returns {number} The width.
 */
function fitDrawing(element, height) {
  const zoom = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
  // A card that is folded away may have no width.
  const width = Math.max(Math.round(element.clientWidth / zoom), 160);
  element.setAttribute("viewBox", `0 0 ${width} ${height}`);
  return width;
}

/**
 * Faint lines across a drawing, each with a number at its left.
 * @param {number[][]} levels The number and the height of each.
 * @param {number} left
 * @param {number} right
 * @returns {SVGElement[]}
 */
function guides(levels, left, right) {
  return [
    svg("path", { class: "guides", d: levels.map(([, y]) => `M${left} ${y}H${right}`).join("") }),
    ...levels.map(([name, y]) => svg("text", { class: "axis", x: left / 2 - 2, y }, String(name))),
  ];
}
