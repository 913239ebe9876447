// How the board stands: its clashes at once, and then its completions and their heat map.

const CLASHES_TOLD = 3;
/** The last figures stay for so many milliseconds, so that a quick answer does not flicker. */
const STALE_WAIT = 150;

/**
 * A remark on the last thing that was asked for. It goes when the position changes.
 * @param {string} text
 */
function note(text) {
  setText("note", text);
}

class Standing {
  /**
   * @param {Store} store
   * @param {Board} board
   */
  constructor(store, board) {
    this.store = store;
    this.board = board;
    this.lane = new Lane(store.engine);
    this.wantsHeat = byId("heat", HTMLInputElement);
    /** What is known of the present position. @type {Survey} */
    this.known = {};
    /** @type {number | undefined} */
    this.timer = undefined;
    this.wantsHeat.addEventListener("change", () => this.survey(false));
    onPress("go-on", () => this.survey(true));
    store.watch(
      () => store.position,
      () => note(""),
    );
    store.watchPuzzle(() => {
      this.known = {};
      this.tellClashes();
      this.survey(false);
    });
  }

  tellClashes() {
    const { position, view } = this.store;
    const clashes = view instanceof Refusal ? [] : view.clashes.map(({ words }) => sentence(words));
    if (clashes.length > CLASHES_TOLD) clashes.splice(CLASHES_TOLD, Infinity, "And more.");
    byId("clashes", HTMLElement).replaceChildren(...clashes.map((words) => html("li", {}, words)));
    const placed = `${position.queens.length} of ${counted(position.size, "queen")} placed.`;
    setText("placed", view instanceof Refusal ? sentence(view.message) : placed);
  }

  /** @param {boolean} patient Whether to do what will be slow. */
  async survey(patient) {
    const { position, view } = this.store;
    clearTimeout(this.timer);
    this.lane.drop();
    if (view instanceof Refusal) return this.show("The map is not finished.");
    byId("status", HTMLElement).setAttribute("aria-busy", "true");
    this.timer = setTimeout(() => this.show(this.headline() ?? "Counting…", true), STALE_WAIT);
    const request = { ...position, heat: this.wantsHeat.checked, patient };
    const outcome = await this.lane.run(patient ? "Working it out" : undefined, async (job) => {
      job.row?.expect(this.known.seconds ?? 0);
      this.known = await job.ask("survey", request);
    });
    if (outcome === "dropped") return;
    clearTimeout(this.timer);
    this.show(this.headline() ?? "Not counted yet.");
  }

  /** @returns {string | undefined} */
  headline() {
    const { position, view } = this.store;
    const { count, isSolvable } = this.known;
    const isEmpty = position.queens.length === 0;
    if (!(view instanceof Refusal) && view.isSolved) return "Solved!";
    if (count === "0") return isEmpty ? "No solution." : "No way to finish.";
    if (count !== undefined) {
      return isEmpty
        ? `${countedDigits(count, "solution")}.`
        : `${countedDigits(count, "way")} to finish.`;
    }
    if (isSolvable) return isEmpty ? "It has solutions." : "It can be finished.";
    return undefined;
  }

  /**
   * The heat map of the present position, if it is wanted and known.
   * @returns {Heat | undefined}
   */
  heat() {
    const { count, heat } = this.known;
    return this.wantsHeat.checked && count && count !== "0" && heat
      ? { count, squares: heat }
      : undefined;
  }

  /**
   * @param {string} headline
   * @param {boolean} isBusy
   */
  show(headline, isBusy = false) {
    const { count, seconds } = this.known;
    const heat = this.heat();
    setText("ways", headline);
    this.board.showHeat(heat);
    const figure = heat && heat.count.length > MOST_HEAT_DIGITS ? "The percentage" : "The number";
    setText("heat-key", `${figure} of solutions with a queen on each square. Darker is more.`);

    const lacksHeat = this.wantsHeat.checked && !heat && count !== "0";
    const lacks = !(this.store.view instanceof Refusal) && (count === undefined || lacksHeat);
    const work = this.wantsHeat.checked ? "The heat map" : "Counting";
    byId("slow", HTMLElement).hidden = isBusy || !lacks;
    setText("slow-why", seconds ? `${work} would take roughly ${duration(seconds)}.` : "");
    byId("status", HTMLElement).setAttribute("aria-busy", String(isBusy));
  }
}
