// The board on the page: its drawing, and a grid of cells that say the same to a screen reader.

/** @type {View} */
const NO_VIEW = { attacked: [], clashes: [], isSolved: false, showsSolution: false };

class Board {
  /** @param {Store} store */
  constructor(store) {
    this.store = store;
    this.grid = byId("grid", HTMLElement);
    /** @type {HTMLElement[]} */
    this.cells = [];
    /** The one cell at which Tab stops. */
    this.cursor = 0;
    /** @type {Heat | undefined} */
    this.heat = undefined;
    /** @type {number | undefined} */
    this.hinted = undefined;
    store.watch(
      () => store.position,
      () => {
        this.hinted = undefined;
        if (this.cells.length !== store.position.size ** 2) this.layOut();
        this.draw();
      },
    );
  }

  layOut() {
    const { size } = this.store.position;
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
    if (takesFocus) this.cells[square].focus();
  }

  /**
   * @param {EventTarget | null} target
   * @returns {number | undefined}
   */
  squareOf(target) {
    const square = target instanceof HTMLElement ? this.cells.indexOf(target) : -1;
    return square < 0 ? undefined : square;
  }

  /** @param {Heat | undefined} heat */
  showHeat(heat) {
    if (heat === this.heat) return;
    this.heat = heat;
    this.draw();
  }

  /** @param {number} square */
  showHint(square) {
    this.hinted = square;
    this.moveCursor(square, false);
    this.draw();
  }

  draw() {
    const { position, view } = this.store;
    const { heat, hinted } = this;
    const scene = { position, view: view instanceof Refusal ? NO_VIEW : view, heat, hinted };
    const { viewBox, layers } = drawScene(scene);
    const drawing = byId("drawing", SVGElement);
    drawing.setAttribute("viewBox", viewBox);
    drawing.replaceChildren(...layers);
    for (const [square, label] of squareLabels(scene).entries()) {
      this.cells[square].setAttribute("aria-label", label);
      if (heat) this.cells[square].title = label;
      else this.cells[square].removeAttribute("title");
    }
  }
}

/**
 * @param {Scene} scene
 * @returns {string[]}
 */
function squareLabels({ position: { size, queens, blocked, map, shown }, view, heat, hinted }) {
  const states = Array(size * size).fill("empty");
  const clashing = view.clashes.flatMap(({ from, to }) => [from, to]);
  /** @type {[number[], string][]} */
  const layers = [
    [view.attacked, "attacked"],
    [blocked, "blocked"],
    [shown, "queen of the solution"],
    [queens, "queen"],
    [clashing, "queen under attack"],
  ];
  for (const [squares, state] of layers) for (const square of squares) states[square] = state;
  return states.map((state, square) => {
    const phrases = [state];
    if (square === hinted) phrases.push("hinted");
    if (map.length > 0) phrases.push(`region ${REGION_LETTERS[map[square]]}`);
    if (heat) phrases.push(`in ${countedDigits(heat.squares[square], "solution")}`);
    return `${squareName(square, size)}: ${phrases.join(", ")}`;
  });
}
