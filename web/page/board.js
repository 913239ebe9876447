// The board on the page: its drawing, and a grid of cells that say the same to a screen reader.

/** @type {View} */
const NO_VIEW = { attacked: [], clashes: [], stuck: null, isSolved: false, showsSolution: false };

class Board {
  /** @param {Store} store */
  constructor(store) {
    this.engine = store.engine;
    this.grid = byId("grid", HTMLElement);
    /** @type {HTMLElement[]} */
    this.cells = [];
    /** The one cell at which Tab stops. */
    this.cursor = 0;
    /** @type {Heat | undefined} The heat map that was drawn last. */
    this.heat = undefined;
    store.watch(
      ({ position }) => [position.size],
      ({ position }) => this.layOut(position.size),
    );
    store.watch(
      (state) => {
        const { position, part, advice, heat, wantsHeat } = state;
        return [position, part, advice, heat, wantsHeat, isImminent(state, "heat")];
      },
      (state) => this.draw(state),
    );
    store.watch(
      (state) => [state],
      (state) => showOutcome(state),
    );
  }

  /** @param {number} size */
  layOut(size) {
    const hadFocus = this.grid.contains(document.activeElement);
    this.heat = undefined;
    this.cells = range(size * size).map(() => html("div", { role: "gridcell", tabindex: -1 }));
    /** @param {number} row */
    const cellsOf = (row) => this.cells.slice(row * size, (row + 1) * size);
    this.grid.replaceChildren(
      ...range(size).map((row) => html("div", { role: "row" }, ...cellsOf(row))),
    );
    this.cursor = 0;
    this.moveCursor(0, hadFocus);
  }

  /**
   * @param {number} square
   * @param {boolean} takesFocus
   */
  moveCursor(square, takesFocus) {
    this.cells[this.cursor].tabIndex = -1;
    this.cursor = square;
    this.cells[square].tabIndex = 0;
    if (takesFocus) this.cells[square].focus({ preventScroll: true });
  }

  /**
   * @param {EventTarget | null} target
   * @returns {number | undefined}
   */
  squareOf(target) {
    const square = target instanceof HTMLElement ? this.cells.indexOf(target) : -1;
    return square < 0 ? undefined : square;
  }

  /** @param {State} state */
  draw(state) {
    if (!isImminent(state, "heat")) this.heat = heatOf(state);
    const { hint, solution = [] } = (state.part === "play" && state.advice) || {};
    const { queens = [], crosses = [] } = hint?.supposed ?? {};
    const position = withPiece(state.position, crosses, "cross");
    const isReal = queens.length === 0;
    const seen = isReal ? state.view : this.engine.view(withPiece(position, queens, "queen"));
    const view = seen instanceof Refusal ? NO_VIEW : seen;
    const heat = this.heat;
    const scene = { position, view, heat, hint, solution };
    const { viewBox, layers } = drawScene(scene);
    const drawing = byId("drawing", SVGElement);
    drawing.setAttribute("viewBox", viewBox);
    drawing.replaceChildren(...layers);
    for (const [square, label] of squareLabels(scene).entries()) {
      this.cells[square].setAttribute("aria-label", label);
      if (heat) this.cells[square].title = label;
      else this.cells[square].removeAttribute("title");
    }
    const [hinted] = hint ? [...hint.wrong, ...hint.queens, ...hint.crosses] : [];
    if (hinted !== undefined) this.moveCursor(hinted, false);
  }
}

/**
 * A frame round the board, and a word on its edge.
 * @param {State} state
 */
function showOutcome(state) {
  const outcome = state.jobs.heat?.isSlow ? "working" : outcomeOf(state);
  if (outcome === "open" && isImminent(state, "survey")) return;
  const words = { solved: "✓ Solved", "dead-end": "✗ Dead end", working: "Heat map…", open: "" };
  const stage = byId("stage", HTMLElement);
  stage.dataset.outcome = outcome;
  stage.classList.toggle("has-map", hasMap(state.position));
  setText("outcome", words[outcome]);
}

/**
 * @param {Scene} scene
 * @returns {string[]}
 */
function squareLabels({ position, view, heat, hint, solution }) {
  const { size, queens, blocked, given, map } = position;
  const states = Array(size * size).fill("empty");
  const clashing = view.clashes.flatMap(({ from, to }) => [from, to]);
  /** @type {[number[], string][]} */
  const layers = [
    [view.attacked, "attacked"],
    [blocked, map.length > 0 ? "cross" : "blocked"],
    [solution, "queen of the solution"],
    [queens, "queen"],
    [clashing, "queen under attack"],
  ];
  for (const [squares, state] of layers) for (const square of squares) states[square] = state;
  /** @type {[number[] | undefined, string][]} */
  const remarks = [
    [given, "given"],
    [hint?.supposed.queens, "supposed queen"],
    [hint?.causes, "reason for the hint"],
    [hint?.queens, "hinted queen"],
    [hint?.crosses, "hinted cross"],
    [hint?.wrong, "wrong"],
  ];
  return states.map((state, square) => {
    const phrases = [state];
    for (const [squares, remark] of remarks) if (squares?.includes(square)) phrases.push(remark);
    if (map.length > 0) phrases.push(`region ${REGION_LETTERS[map[square]]}`);
    if (heat) phrases.push(`in ${countedDigits(heat.squares[square], "solution")}`);
    return `${squareName(square, size)}: ${phrases.join(", ")}`;
  });
}
