// The page's address, which holds the position, the part and the search that is watched:
// #n=8&queens=1-2,4-5&part=watch&method=mrv&step=40.

const PARTS = ["play", "watch", "check", "regions", "count"];
/** The methods of Watch, each with its name in the menu. */
const METHODS = new Map([
  ["pairwise", "Pairwise"],
  ["scan", "Scan"],
  ["flags", "Flags"],
  ["bitmask", "Bitmask"],
  ["forward", "Forward"],
  ["mrv", "MRV"],
  ["min-conflicts", "Min-conflicts"],
]);
/** Each field, and the value that it has if it is left out. */
const ADDRESS_FIELDS = {
  n: "8",
  rules: "classic",
  queens: "",
  blocked: "",
  given: "",
  map: "",
  colours: "",
  solution: "",
  part: "play",
  method: "bitmask",
  seed: "0",
  step: "0",
};

/** @typedef {{ position: Position, part: string, method: string, seed: number, step: number }} Place */

/**
 * It never holds the solution that is on show, which would spoil a link.
 * @param {Partial<Place> & { position: Position }} place
 * @returns {string}
 */
function writeAddress({ position, part, method, seed, step }) {
  const { size, rules, queens, blocked, given, map, colours } = position;
  /** @param {number[]} squares */
  const names = (squares) =>
    squares.map((square) => `${Math.floor(square / size) + 1}-${(square % size) + 1}`).join();
  const fields = {
    rules,
    queens: names(queens),
    blocked: names(blocked),
    given: names(given),
    map: map.map((region) => REGION_LETTERS[region]).join(""),
    colours: colours.join(),
    ...{ part, method, seed, step },
  };
  const usual = new Map(Object.entries(ADDRESS_FIELDS));
  const others = Object.entries(fields).filter(
    ([name, value]) => value !== undefined && String(value) !== usual.get(name),
  );
  return [`#n=${size}`, ...others.map((field) => field.join("="))].join("&");
}

/**
 * @param {string} hash
 * @returns {Place & { solution: number[] }}
 */
function readAddress(hash) {
  const stated = new URLSearchParams(hash.slice(1));
  for (const name of stated.keys()) {
    if (!Object.hasOwn(ADDRESS_FIELDS, name)) {
      throw new Refusal(`${quoted(name)} is none of its fields`);
    }
    if (stated.getAll(name).length > 1) throw new Refusal(`it gives ${quoted(name)} twice`);
  }
  const fields = { ...ADDRESS_FIELDS, ...Object.fromEntries(stated) };
  const { rules, part, method } = fields;
  const size = parseSize(fields.n);
  if (!RULES.has(rules)) throw new Refusal(`there are no rules called ${quoted(rules)}`);
  if (!PARTS.includes(part)) throw new Refusal(`there is no part called ${quoted(part)}`);
  if (!METHODS.has(method)) throw new Refusal(`there is no method called ${quoted(method)}`);

  /** @param {string} text */
  const list = (text) => text.split(",").filter(Boolean);
  const [queens, blocked, given] = [fields.queens, fields.blocked, fields.given].map((text) =>
    list(text).map((name) => readSquare(name, size)),
  );
  const taken = new Set([...queens, ...blocked]);
  if (taken.size < queens.length + blocked.length) throw new Refusal("it names a square twice");
  if (given.some((square) => !taken.has(square))) throw new Refusal("a given square is empty");
  blocked.sort((a, b) => a - b);
  const map = readRegions(fields.map, size, rules);
  const colours = list(fields.colours);
  if (![0, size].includes(colours.length) || !colours.every((it) => /^[\da-f]{6}$/i.test(it))) {
    throw new Refusal("its colours are not one RRGGBB for each region");
  }
  const [seed, step] = [fields.seed, fields.step].map((text) => {
    if (/^\d+$/.test(text) && Number(text) < 2 ** 32) return Number(text);
    throw new Refusal(`${quoted(text)} is no seed or step`);
  });
  const solution = list(fields.solution).map((at, row) => readSquare(`${row + 1}-${at}`, size));
  const position = { size, rules, queens, blocked, given, map, colours };
  return { position, part, method, seed, step, solution };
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
