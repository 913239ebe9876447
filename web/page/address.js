// The page's address, which holds the position and the part: #n=8&queens=1-2,4-5&part=watch.

const PARTS = ["play", "watch", "check", "regions", "count"];
const ADDRESS_FIELDS = ["n", "rules", "queens", "blocked", "map", "solution", "part"];
const FIRST_SIZE = 8;

/** @typedef {{ position: Position, part: string }} Place */

/**
 * @param {Place} place
 * @returns {string}
 */
function writeAddress({ position: { size, rules, queens, blocked, map, shown }, part }) {
  /** @param {number} square */
  const name = (square) => `${Math.floor(square / size) + 1}-${(square % size) + 1}`;
  const fields = {
    n: String(size),
    rules: rules === "classic" ? "" : rules,
    queens: queens.map(name).join(),
    blocked: blocked.map(name).join(),
    map: map.map((region) => REGION_LETTERS[region]).join(""),
    solution: shown.map((square) => (square % size) + 1).join(),
    part: part === PARTS[0] ? "" : part,
  };
  const given = Object.entries(fields).filter(([, value]) => value);
  return `#${given.map((field) => field.join("=")).join("&")}`;
}

/**
 * @param {string} hash
 * @returns {Place}
 */
function readAddress(hash) {
  const fields = new URLSearchParams(hash.slice(1));
  for (const name of fields.keys()) {
    if (!ADDRESS_FIELDS.includes(name)) throw new Refusal(`${quoted(name)} is none of its fields`);
    if (fields.getAll(name).length > 1) throw new Refusal(`it gives ${quoted(name)} twice`);
  }
  /** @param {string} name */
  const list = (name) => fields.get(name)?.split(",").filter(Boolean) ?? [];
  const size = parseSize(fields.get("n") ?? String(FIRST_SIZE));
  const rules = fields.get("rules") ?? "classic";
  const part = fields.get("part") ?? PARTS[0];
  if (!RULES.has(rules)) throw new Refusal(`there are no rules called ${quoted(rules)}`);
  if (!PARTS.includes(part)) throw new Refusal(`there is no part called ${quoted(part)}`);

  const queens = list("queens").map((name) => readSquare(name, size));
  const blocked = list("blocked").map((name) => readSquare(name, size));
  if (new Set([...queens, ...blocked]).size < queens.length + blocked.length) {
    throw new Refusal("it names a square twice");
  }
  blocked.sort((a, b) => a - b);
  const shown = list("solution").map((column, row) => readSquare(`${row + 1}-${column}`, size));
  const map = readRegions(fields.get("map") ?? "", size, rules);
  return { position: { size, rules, queens, blocked, map, shown }, part };
}

/**
 * @param {string} name
 * @param {number} size
 * @returns {number}
 */
function readSquare(name, size) {
  const [row, column] = /^(\d+)-(\d+)$/.exec(name)?.slice(1).map(Number) ?? [0, 0];
  if (Math.min(row, column) >= 1 && Math.max(row, column) <= size) {
    return (row - 1) * size + column - 1;
  }
  throw new Refusal(`${quoted(name)} is no square of a board of size ${size}`);
}

/**
 * @param {string} letters
 * @param {number} size
 * @param {string} rules
 * @returns {number[]}
 */
function readRegions(letters, size, rules) {
  if (rules !== "regions" && letters) throw new Refusal("it has a map, but not rules=regions");
  if (rules === "regions" && letters.length !== size * size) {
    throw new Refusal(`its map has ${counted(letters.length, "square")}, not ${size * size}`);
  }
  return [...letters].map((letter) => {
    const region = REGION_LETTERS.slice(0, size).indexOf(letter);
    if (region < 0) throw new Refusal(`${quoted(letter)} is no region of a map of size ${size}`);
    return region;
  });
}

/** Browsers refuse frequent changes of address. After a burst, there is one in so many milliseconds. */
const ADDRESS_GAP = 400;
const ADDRESS_BURST = 20;

/** Puts places in the browser's history. Of those that come too fast, it keeps the last. */
class Trail {
  constructor() {
    /** When the changes so far will have been paid for. */
    this.settled = 0;
    /** @type {number | undefined} */
    this.timer = undefined;
    this.owesEntry = false;
  }

  /**
   * @param {Place} place
   * @param {boolean} isNew Whether Back should return to the place before.
   */
  write(place, isNew) {
    clearTimeout(this.timer);
    this.owesEntry ||= isNew;
    const now = performance.now();
    const wait = this.settled - now - ADDRESS_BURST * ADDRESS_GAP;
    if (wait > 0) {
      this.timer = setTimeout(() => this.write(place, false), wait);
      return;
    }
    this.settled = Math.max(this.settled, now) + ADDRESS_GAP;
    history[this.owesEntry ? "pushState" : "replaceState"](null, "", writeAddress(place));
    this.owesEntry = false;
  }

  /** The reader has gone elsewhere, so what is still unwritten is out of date. */
  forget() {
    clearTimeout(this.timer);
    this.owesEntry = false;
  }
}
