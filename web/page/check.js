// Checking a program's output.

class Check {
  /** @param {Store} store */
  constructor(store) {
    this.store = store;
    this.lane = new Lane(store.engine);
    this.source = new TextSource("answers", () => this.run());
    this.againstBoard = byId("against-board", HTMLInputElement);
    this.hasReport = false;
    onPress("run-check", () => this.run());
    // A verdict must never stand beside a text or a setting that it was not reached for.
    byId("answers-zone", HTMLElement).addEventListener("input", () => this.withdraw());
    store.watch(
      () => store.position.rules,
      () => {
        // Regions need the board's map.
        this.againstBoard.disabled = store.position.rules === "regions";
        this.againstBoard.checked = this.againstBoard.disabled;
      },
    );
  }

  withdraw() {
    this.lane.drop();
    if (this.hasReport) this.show([html("p", { class: "aside" }, "Not checked yet.")], []);
  }

  /**
   * @param {HTMLElement[]} verdict
   * @param {HTMLElement[]} report
   */
  show(verdict, report) {
    this.hasReport = true;
    byId("verdict", HTMLElement).replaceChildren(...verdict);
    byId("report", HTMLElement).replaceChildren(...report);
  }

  run() {
    const { position } = this.store;
    const againstBoard = this.againstBoard.checked;
    /** @param {string} id */
    const choice = (id) => byId(id, HTMLSelectElement).value || null;
    const inputSize = byId("input-size", HTMLInputElement).value.trim() || null;
    const request = {
      ...position,
      againstBoard,
      all: choice("all"),
      inputFormat: choice("input-format"),
      inputBase: choice("input-base"),
      inputSize,
      marks: byId("marks", HTMLInputElement).value.match(/\S+/g),
    };
    /** @param {Exhibit} board */
    const open = ({ size, queens }) => {
      const start =
        againstBoard && size === position.size ? position : emptyPosition(size, position.rules);
      const blocked = start.blocked.filter((square) => !queens.includes(square));
      this.store.change(
        { ...start, queens: [...new Set(queens)], blocked, shown: [] },
        { part: "play" },
      );
      byId("play-tab", HTMLElement).focus();
    };
    this.withdraw();
    this.lane.run("Checking", async (job) => {
      if (inputSize && !/^[1-9]\d{0,8}$/.test(inputSize)) {
        throw new Refusal(`${quoted(inputSize)} is no size of a board`);
      }
      const findings = await job.ask("check", request, { text: this.source.text() });
      const basis = againstBoard
        ? `Checked against the board of Play as it then stood: ${describe(position)}.`
        : `Checked by these rules: ${RULES.get(position.rules)?.name.toLowerCase()}.`;
      this.show(
        [...summarise(findings), html("p", { class: "aside" }, basis)],
        exhibit(findings, open),
      );
      byId("verdict", HTMLElement).scrollIntoView({ block: "nearest" });
    });
  }
}
