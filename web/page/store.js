// The position and the part that are on show, with undo, kept in step with the address.

class Store {
  /** @param {Engine} engine */
  constructor(engine) {
    this.engine = engine;
    this.position = emptyPosition(FIRST_SIZE, "classic");
    this.part = PARTS[0];
    /** A refusal if the position is no puzzle yet, as while a map is being painted. */
    this.view = engine.view(this.position);
    /** @type {Position[]} */
    this.past = [];
    /** @type {Position[]} */
    this.future = [];
    /** @type {(() => void)[]} */
    this.listeners = [];
    this.trail = new Trail();
    window.addEventListener("popstate", () => this.follow());
    this.follow();
    this.past = [];
  }

  /**
   * Calls the listener now, and whenever what `select` gives has changed.
   * @param {() => unknown} select
   * @param {() => void} listener
   */
  watch(select, listener) {
    let last = select();
    this.listeners.push(() => {
      if (select() === last) return;
      last = select();
      listener();
    });
    listener();
  }

  /**
   * Calls the listener now, and whenever the board has other solutions than it had.
   * @param {() => void} listener
   */
  watchPuzzle(listener) {
    this.watch(() => puzzleKey(this.position), listener);
  }

  /**
   * @param {Position} position
   * @param {{ part?: string, amends?: boolean }} options If it amends the last change, they are undone as one.
   */
  change(position, { part = this.part, amends = false } = {}) {
    if (writeAddress({ position, part }) === writeAddress(this)) return;
    if (!amends) this.remember(position);
    this.show({ position, part });
    this.trail.write(this, !amends);
  }

  /** @param {string} part */
  open(part) {
    this.change(this.position, { part });
  }

  undo() {
    this.travel(this.past, this.future);
  }

  redo() {
    this.travel(this.future, this.past);
  }

  /**
   * @param {Position[]} from
   * @param {Position[]} to
   */
  travel(from, to) {
    const position = from.pop();
    if (!position) return;
    to.push(this.position);
    this.show({ position, part: this.part });
    this.trail.write(this, true);
  }

  /** Goes where the address says. A damaged one is left for the reader to mend. */
  follow() {
    this.trail.forget();
    try {
      const place = readAddress(location.hash);
      const view = this.engine.view(place.position);
      if (place.position.shown.length > 0 && (view instanceof Refusal || !view.showsSolution)) {
        throw new Refusal("its solution does not solve its board");
      }
      this.remember(place.position);
      this.show(place);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      complain(`the address is damaged, so the board is as it was: ${error.message}`);
    }
  }

  /** @param {Position} next */
  remember(next) {
    const { part } = this;
    if (writeAddress({ position: next, part }) === writeAddress(this)) return;
    this.past.push(this.position);
    this.future = [];
  }

  /** @param {Place} place */
  show({ position, part }) {
    dismiss();
    this.position = position;
    this.part = part;
    this.view = this.engine.view(position);
    for (const listener of this.listeners) listener();
  }
}
