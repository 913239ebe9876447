// Reads the recording, says what it is of, and joins the controls to the views. The page that
// `queens trace` writes has one player, and the playground makes one for each search.

/**
 * @param {string} name
 * @returns {Method}
 */
function methodNamed(name) {
  if (name === "min-conflicts") return MIN_CONFLICTS;
  return name in SAFETY_TESTS ? backtracking(name) : checkingForward(name === "mrv");
}

/**
 * @param {Timeline} timeline
 * @param {Method} method
 */
function introduce({ recording, length }, method) {
  const { cut, conflict } = recording;
  // Min-conflicts ends at its one solution.
  for (const id of ["gallery", "linger-choice"]) {
    byId(id, HTMLElement).hidden = method === MIN_CONFLICTS;
  }
  byId("from-zero", HTMLElement).hidden = numbering.base === 0;
  setText("first-line", String(numbering.base));
  setText("method-name", method.name);
  setText("method-idea", method.idea(recording));

  setText(
    "cut",
    `The search is longer than this page: it is cut after ${counted(length, "step")}.`,
  );
  byId("cut", HTMLElement).hidden = !cut;
  if (conflict.length > 0) {
    const [first, second] = conflict.map(named);
    const fault = second
      ? `queens in ${first} and in ${second} attack each other`
      : `queen in ${first} is on a blocked square`;
    setText("conflict", `There is no solution: the given ${fault}.`);
    byId("conflict", HTMLElement).hidden = false;
  }
}

/** It works the elements of `.player`, which must be in this document and fresh. */
class Player {
  /**
   * @param {Document} source The page that holds the recording.
   * @param {number} base The number of the first row and of the first column.
   * @param {(step: number, playing: boolean) => void} onStep
   */
  constructor(source, base, onStep) {
    numbering.base = base;
    /** @type {Recording} */
    const recording = JSON.parse(source.getElementById("recording")?.textContent ?? "");
    const timeline = new Timeline(recording);
    const method = methodNamed(recording.method);
    introduce(timeline, method);
    const seek = (/** @type {number} */ position) => this.transport.seek(position);
    const past =
      method.history === "chart"
        ? new ChartView(timeline)
        : new TreeView(timeline, method.history === "rows", seek);
    const board = new BoardView(recording, method);
    const panels = new Panels(timeline, method);
    const solutions = new SolutionsView(timeline, seek);
    /** @type {Transport} */
    this.transport = new Transport(timeline, (frame, playing) => {
      for (const view of [past, solutions, board, panels]) view.show(frame, playing);
      onStep(frame.position, playing);
    });
    this.listening = new AbortController();
    const { signal } = this.listening;
    new Keys(this.transport, signal);

    const redraw = () => past.show(timeline.frame(this.transport.position));
    window.addEventListener("resize", redraw, { signal });
    byId("close-up", HTMLElement).addEventListener("change", redraw);
    byId("history", SVGSVGElement).closest("details")?.addEventListener("toggle", redraw);
    // On coming back to the page, a browser may restore the controls after this script has run.
    const restore = () => this.transport.moveTo(this.transport.position);
    window.addEventListener("pageshow", restore, { signal });
  }

  /** Stops playing, and lets go of the keyboard and the window. */
  close() {
    this.transport.halt();
    this.listening.abort();
  }
}
