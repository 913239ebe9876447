// Checking a program's output.

/**
 * @param {Store} store
 * @returns {Status}
 */
function checkStatus({ state: { findings, held } }) {
  if (findings) return verdictOf(findings);
  const text = held
    ? `Using ${held.name}, until you type in the box.`
    : "Grids, lists of columns, pairs, JSON and plain counts are all read. Nothing leaves this page.";
  return { headline: "Not checked yet", text };
}

/** @param {Store} store */
function runCheck(store) {
  const { state } = store;
  const { answers = "", marks = "", ...settings } = state.checking;
  store.set({ findings: null });
  store.work("findings", "Checking", async (job) => {
    requireSize(state);
    if (settings.inputSize && !/^[1-9]\d{0,8}$/.test(settings.inputSize)) {
      throw new Refusal(`${quoted(settings.inputSize)} is no size of a board`);
    }
    const request = {
      ...checkedAgainst(state),
      ...settings,
      againstBoard: Boolean(settings.againstBoard),
      // A message gives a mark in quotes, and it may be copied with them.
      marks: [...marks.matchAll(/'([^']+)'|\S+/g)].map(([word, inner]) => inner ?? word),
    };
    const text = state.held?.text ?? new Blob([answers]);
    const findings = await job.ask("check", request, { text }).catch((error) => {
      throw error instanceof Refusal ? new Refusal(namingControls(error.message)) : error;
    });
    return { findings };
  });
}

/**
 * What the verdict goes by, and where its text came from.
 * @param {State} state
 * @returns {string}
 */
function basisOf(state) {
  const { position, checking, findings, held } = state;
  const board = checkedAgainst(state);
  const rules = `by these rules: ${RULES.get(board.rules)?.name.toLowerCase()}`;
  const basis = findings?.usesBoard ? `against this board: ${describe(board)}` : rules;
  const skipsMap = hasMap(position) && !checking.againstBoard;
  const advice = skipsMap
    ? " To check an answer to the map, tick the box for the board of Play."
    : "";
  return `Checked ${held?.name ?? "the text"} ${basis}.${advice}`;
}

/** @param {Store} store */
function setUpCheck(store) {
  const form = byId("checking", HTMLFormElement);
  /** @param {boolean} isText Whether the text box has changed, which then counts again. */
  const readForm = (isText) => {
    const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
    const checking = Object.fromEntries(fields.filter(([, value]) => value.trim()));
    store.set({ checking, held: isText ? null : store.state.held });
  };
  form.addEventListener("input", () => readForm(false));
  byId("answers", HTMLElement).addEventListener("input", (event) => {
    readForm(true);
    if (event instanceof InputEvent && event.inputType === "insertFromPaste") runCheck(store);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    runCheck(store);
  });

  /** @param {Exhibit} board */
  const open = ({ size, queens }) => {
    const board = checkedAgainst(store.state);
    const start = size === board.size ? board : emptyPosition(size, board.rules);
    store.go({ position: withSolution(start, queens), part: "play" });
  };
  store.watch(
    ({ findings }) => [findings],
    (state) => {
      const { findings } = state;
      const report = byId("report", HTMLElement);
      report.hidden = !findings;
      if (!findings) return report.replaceChildren();
      const basis = html("p", { class: "aside" }, basisOf(state));
      report.replaceChildren(...particulars(findings), basis, ...exhibit(findings, open));
    },
  );
}
