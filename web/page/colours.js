// The colours of a map's regions.

/** Each has a plain name of its own, by which a hint can call its region. */
const REGION_COLOURS =
  "e2e2df ffc48c 9cc2ff b0e0a0 c3a8ea ff8f7d f3ec86 f7b3d4 8edbd6 c2a383".split(" ");
/** Of 255. A darker colour is mixed with white, so that the marks on it can be seen. */
const LEAST_BRIGHTNESS = 150;

/**
 * @param {Position} position
 * @returns {number[][]} Red, green and blue for each region, or nothing if there are too many to name.
 */
function nameableColours({ size, colours }) {
  if (colours.length === 0 && size > REGION_COLOURS.length) return [];
  return range(size).map((region) => legible(colours[region] ?? REGION_COLOURS[region]));
}

/**
 * @param {string} colour As RRGGBB.
 * @returns {number[]}
 */
function legible(colour) {
  const parts = [0, 2, 4].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  const brightness = 0.3 * parts[0] + 0.59 * parts[1] + 0.11 * parts[2];
  const white = Math.max(0, (LEAST_BRIGHTNESS - brightness) / (255 - brightness));
  return parts.map((part) => Math.round(part + white * (255 - part)));
}

/**
 * @param {Position} position
 * @param {number} region
 * @returns {string}
 */
function regionTint({ colours }, region) {
  const colour = colours[region] ?? REGION_COLOURS[region];
  // Steps of the golden angle keep any further hues apart.
  if (!colour) return `hsl(${(region * 137.5) % 360} 55% ${[66, 88, 76][region % 3]}%)`;
  return `rgb(${legible(colour).join(" ")})`;
}
