// Help with the board: a hint, a solution, a random one, and all of them in order.

/** Solutions are fetched so many at a time. */
const PAGE_OF_SOLUTIONS = 16n;

class Play {
  /**
   * @param {Store} store
   * @param {Board} board
   * @param {Standing} standing
   */
  constructor(store, board, standing) {
    this.store = store;
    this.board = board;
    this.standing = standing;
    this.lane = new Lane(store.engine);
    this.field = byId("place", HTMLInputElement);
    /** The number of the solution on show, from 1, or 0 if it was not browsed to. */
    this.place = 0n;
    /** @type {{ from: bigint, solutions: number[][] } | undefined} */
    this.page = undefined;

    onPress("hint", () => this.hint());
    onPress("solve", () => this.solve());
    onPress("random", () => this.random());
    onPress("next", () => this.browse(this.place + 1n));
    onPress("previous", () => this.browse(this.place > 1n ? this.place - 1n : this.last()));
    onPress("keep", () => this.putAway(store.position.shown));
    onPress("hide", () => this.putAway(store.position.queens));
    this.field.addEventListener("change", () => {
      const digits = this.field.value.replace(/[\s,]/g, "");
      if (/^0*[1-9]\d{0,36}$/.test(digits)) this.browse(BigInt(digits));
      else if (digits)
        complain(`solutions are numbered from 1, and ${quoted(digits)} is none of them`);
    });
    store.watchPuzzle(() => {
      this.page = undefined;
    });
    store.watch(
      () => store.position,
      () => {
        this.lane.drop();
        this.showPlace(0n);
        byId("on-show", HTMLElement).hidden = store.position.shown.length === 0;
      },
    );
  }

  /** @returns {bigint} The number of the last solution, or of the first while they are not counted. */
  last() {
    return BigInt(this.standing.known.count ?? 0) || 1n;
  }

  /** @param {bigint} place */
  showPlace(place) {
    this.place = place;
    this.field.value = place > 0n ? String(place) : "";
  }

  /** @param {number[]} queens */
  putAway(queens) {
    this.store.change({ ...this.store.position, queens, shown: [] });
    // The button that was pressed has gone.
    byId("solve", HTMLElement).focus();
  }

  /**
   * @param {number[] | null | undefined} solution
   * @param {string} title
   */
  show(solution, title) {
    const { position } = this.store;
    if (!solution) {
      const advice = position.queens.length > 0 ? " Hint names a queen to take back." : "";
      return note(`This board has no solution.${advice}`);
    }
    this.store.change({ ...position, shown: solution }, { amends: position.shown.length > 0 });
    note(`${title}: columns ${solution.map((square) => (square % position.size) + 1).join(" ")}.`);
  }

  hint() {
    const { position } = this.store;
    this.lane.run("Looking for a hint", async (job) => {
      const { advice, square } = await job.ask("hint", position);
      const where = square === undefined ? "" : squareName(square, position.size);
      const words = {
        place: `Try ${where}.`,
        remove: `Take back the queen at ${where}, and the board can be finished.`,
        "remove-first": `More than one queen must go. Start with the one at ${where}.`,
        solved: "The board is solved.",
        hopeless: "This board has no solution, wherever the queens go.",
      };
      if (square !== undefined) this.board.showHint(square);
      note(words[advice]);
    });
  }

  solve() {
    this.lane.run("Solving", async (job) => {
      this.show((await job.ask("solve", this.store.position)).solution, "A solution");
    });
  }

  random() {
    this.lane.run("Drawing a solution", async (job) => {
      const request = { ...this.store.position, seed: freshSeed() };
      const { solution, isFair } = await job.ask("random", request);
      const title = isFair
        ? "each as likely as any other"
        : "though on this board some are likelier";
      this.show(solution, `A random solution, ${title}`);
    });
  }

  /** @param {bigint} place */
  browse(place) {
    this.lane.run(`Finding solution ${groupedDigits(place)}`, async (job) => {
      const within = (place - 1n) % PAGE_OF_SOLUTIONS;
      const from = place - 1n - within;
      if (this.page?.from !== from) {
        const request = {
          ...this.store.position,
          from: String(from),
          many: Number(PAGE_OF_SOLUTIONS),
        };
        this.page = { from, solutions: (await job.ask("browse", request)).solutions };
      }
      const solution = this.page.solutions[Number(within)];
      const { count } = this.standing.known;
      if (!solution && place > 1n) {
        this.showPlace(this.place);
        const reason = count ? `: the board has ${groupedDigits(count)}` : "";
        return note(`There is no solution ${groupedDigits(place)}${reason}.`);
      }
      this.show(
        solution,
        `Solution ${groupedDigits(place)}${count ? ` of ${groupedDigits(count)}` : ""}`,
      );
      this.showPlace(solution ? place : 0n);
    });
  }
}
