// Numbers, times and squares in words.
// The page's scripts share one global scope, and each uses only those before it.

/**
 * A count of any length with commas between its thousands.
 * @param {string | bigint} digits
 * @returns {string}
 */
function groupedDigits(digits) {
  return BigInt(digits).toLocaleString("en");
}

/**
 * "1 way", "2,000 ways".
 * @param {string} digits
 * @param {string} noun
 * @returns {string}
 */
function countedDigits(digits, noun) {
  return `${groupedDigits(digits)} ${noun}${digits === "1" ? "" : "s"}`;
}

/** @type {[string, number][]} */
const UNITS_OF_TIME = [
  ["year", 31_557_600],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/**
 * A time to two figures: "0.25 seconds", "3.5 hours".
 * @param {number} seconds
 * @returns {string}
 */
function duration(seconds) {
  const [unit, length] = UNITS_OF_TIME.find(([, length]) => seconds >= 2 * length) ?? ["second", 1];
  const number = (seconds / length).toLocaleString("en", { maximumSignificantDigits: 2 });
  return `${number} ${unit}${number === "1" ? "" : "s"}`;
}

/**
 * @param {number} square
 * @param {number} size
 * @returns {string}
 */
function squareName(square, size) {
  return `row ${Math.floor(square / size) + 1}, column ${(square % size) + 1}`;
}

/**
 * One of the library's phrases as a sentence.
 * @param {string} phrase
 * @returns {string}
 */
function sentence(phrase) {
  return phrase.charAt(0).toUpperCase() + phrase.slice(1) + (/[.?!]$/.test(phrase) ? "" : ".");
}

/**
 * The reader's own text, in quotes and cut short.
 * @param {string} text
 * @returns {string}
 */
function quoted(text) {
  return `“${text.length > 60 ? `${text.slice(0, 60)}…` : text}”`;
}
