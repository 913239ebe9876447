// Reads the recording, says what it is of, and joins the controls to the views.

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
  // The heading shows only the start of a long title.
  document.querySelector("h1")?.setAttribute("title", document.title);
  // Min-conflicts ends at its one solution.
  for (const id of ["gallery", "linger-choice"]) {
    byId(id, HTMLElement).hidden = method === MIN_CONFLICTS;
  }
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

/** @param {Recording} recording */
function play(recording) {
  const timeline = new Timeline(recording);
  const method = methodNamed(recording.method);
  introduce(timeline, method);
  const seek = (/** @type {number} */ position) => transport.seek(position);
  const past =
    method.history === "chart"
      ? new ChartView(timeline)
      : new TreeView(timeline, method.history === "rows", seek);
  const board = new BoardView(recording, method);
  const panels = new Panels(timeline, method);
  const solutions = new SolutionsView(timeline, seek);
  const address = new Address(seek);
  /** @type {Transport} */
  const transport = new Transport(timeline, (frame, playing) => {
    for (const view of [past, solutions, board, panels]) view.show(frame, playing);
    address.write(frame.position, playing);
  });
  new Keys(transport);
  address.follow();

  const redraw = () => past.show(timeline.frame(transport.position));
  window.addEventListener("resize", redraw);
  byId("close-up", HTMLElement).addEventListener("change", redraw);
  byId("history", SVGSVGElement).closest("details")?.addEventListener("toggle", redraw);
  // On coming back to the page, a browser may restore the controls after this script has run.
  window.addEventListener("pageshow", () => transport.moveTo(transport.position));
}

play(JSON.parse(byId("recording", HTMLScriptElement).text));
