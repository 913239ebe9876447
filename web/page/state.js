// All that the page remembers, and what each thing rests on. Only the Store changes it.

/**
 * What Hint, Solve, Random or an arrow last gave. A long hint has `more` parts to come.
 * @typedef {{ text: string, hint?: Hint, more?: Hint[], solution?: number[], place?: bigint }} Advice
 */

/** @typedef {"survey" | "heat" | "advice" | "findings" | "recording" | "map" | "picture" | "counts"} Lane */

/**
 * @typedef {object} Progress
 * @property {string} [label] A job that the reader did not ask for has none.
 * @property {boolean} [isSlow] Whether it has run long enough to be shown.
 * @property {number} [fraction]
 * @property {string} [figures]
 */

/** @typedef {{ position: Position, headline: string, detail: string }} Count */

const FIRST_STATE = {
  // The address holds these.
  position: emptyPosition(Number(ADDRESS_FIELDS.n), ADDRESS_FIELDS.rules),
  part: ADDRESS_FIELDS.part,
  method: ADDRESS_FIELDS.method,
  seed: 0,
  step: 0,

  // The reader's choices.
  past: /** @type {Position[]} */ ([]),
  future: /** @type {Position[]} */ ([]),
  /** What stands in the field Size, if it is no size. */
  badSize: /** @type {string | null} */ (null),
  wantsHeat: false,
  /** Whether to say that a move on a map is wrong before the player could see it. */
  wantsWarning: false,
  /** Whether to work out a count or a heat map that will be slow. */
  isPatient: false,
  /** The number of the solution that is asked for, from 1, or 0. */
  place: 0n,
  /** The region that is painted. */
  brush: 1,
  /** The player's settings, which outlast a search. */
  pace: /** @type {{ speed: string, lingers: boolean } | null} */ (null),
  /** A file or a long paste that stands in for the text box of Check. */
  held: /** @type {{ text: Blob, name: string } | null} */ (null),
  /** The form of Check, with its text box. */
  checking: /** @type {Record<string, string>} */ ({}),

  // What has been worked out.
  /** A refusal if the position is no puzzle yet, as while a map is being painted. */
  view: /** @type {View | Refusal} */ (new Refusal()),
  survey: /** @type {Replies["survey"] | null} */ (null),
  heat: /** @type {Replies["heat"] | null} */ (null),
  advice: /** @type {Advice | null} */ (null),
  /** Solutions that follow one another, from the one with this index. */
  batch: /** @type {{ from: bigint, solutions: number[][] } | null} */ (null),
  findings: /** @type {Findings | null} */ (null),
  /** The page that `queens trace` would write. */
  recording: /** @type {string | null} */ (null),
  counts: /** @type {Count[]} */ ([]),
  /** Whether a count has ended since Count was last open. */
  hasNewCount: false,
  jobs: /** @type {Partial<Record<Lane, Progress>>} */ ({}),
  note: "",
  trouble: "",
};

/** @typedef {Readonly<typeof FIRST_STATE>} State */

/**
 * Whether a map is in play, whose answer the page must not give away unasked.
 * @param {State} state
 * @returns {boolean}
 */
function keepsSecret({ position, wantsHeat, wantsWarning }) {
  return hasMap(position) && !wantsHeat && !wantsWarning;
}

/**
 * The position whose solutions are counted and shown.
 * @param {State} state
 * @returns {Position}
 */
function surveyed(state) {
  return keepsSecret(state) ? withoutMoves(state.position) : state.position;
}

/**
 * The board and the rules that Check goes by. A map's rules mean nothing without the map.
 * @param {State} state
 * @returns {Position}
 */
function checkedAgainst({ position, checking }) {
  if (checking.againstBoard) return puzzleOf(position);
  return emptyPosition(position.size, hasMap(position) ? "classic" : position.rules);
}

/** @type {(state: State) => unknown[]} */
const onPosition = ({ position }) => [position];
/** @type {(state: State) => unknown[]} */
const onSurveyed = (state) => [JSON.stringify(surveyed(state))];
/** @type {(state: State) => unknown[]} */
const onSearch = ({ position, method, seed }) => [position, method, seed];

/**
 * When any of a field's grounds changes, the field goes back to its first value, and the job in the
 * lane of that name is dropped. So nothing on the page outlives what it was worked out for, and nothing
 * else is ever forgotten. A field's grounds may be fields above it.
 * @type {Partial<Record<keyof State | Lane, (state: State) => unknown[]>>}
 */
const GROUNDS = {
  badSize: onPosition,
  brush: ({ position }) => [position.size],
  map: onPosition,
  isPatient: onSurveyed,
  survey: onSurveyed,
  heat: onSurveyed,
  batch: onSurveyed,
  advice: onPosition,
  place: onPosition,
  step: onSearch,
  recording: onSearch,
  findings: (state) => {
    const board = checkedAgainst(state);
    const basis = state.findings?.usesBoard === false ? board.rules : JSON.stringify(board);
    return [state.held, state.checking, basis];
  },
  hasNewCount: ({ part }) => [part === "count"],
  note: ({ position, part, advice }) => [position, part, advice],
  trouble: ({ position, part, badSize, held, checking }) => [
    position,
    part,
    badSize,
    held,
    checking,
  ],
};
