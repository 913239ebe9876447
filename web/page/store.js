// The one owner of the page's state. The parts ask it for changes, and draw what it holds.

/**
 * @param {unknown[]} a
 * @param {unknown[]} b
 * @returns {boolean}
 */
function areSame(a, b) {
  return a.every((item, index) => item === b[index]);
}

class Store {
  /** @param {Engine} engine */
  constructor(engine) {
    this.engine = engine;
    /** @type {State} */
    this.state = { ...FIRST_STATE, view: engine.view(FIRST_STATE.position) };
    /** @type {Map<string, Job>} By lane. */
    this.running = new Map();
    /** @type {(() => void)[]} */
    this.watchers = [];
    this.addressBar = new AddressBar();
    window.addEventListener("popstate", () => this.follow());
    this.follow();
    this.set({ past: [] });
  }

  /**
   * Calls the listener now, and whenever anything that `select` gives has changed.
   * @param {(state: State) => unknown[]} select
   * @param {(state: State) => void} listener
   */
  watch(select, listener) {
    let last = select(this.state);
    this.watchers.push(() => {
      const now = select(this.state);
      if (areSame(now, last)) return;
      last = now;
      listener(this.state);
    });
    listener(this.state);
  }

  /**
   * Makes the changes, and forgets whatever has lost its grounds by them.
   * @param {Partial<State>} changes
   */
  set(changes) {
    const old = this.state;
    const next = { ...old, ...changes };
    if (next.position !== old.position) next.view = this.engine.view(next.position);
    for (const [name, grounds] of Object.entries(GROUNDS)) {
      if (name in changes || areSame(grounds(old), grounds(next))) continue;
      if (name in FIRST_STATE) Object.assign(next, { [name]: Reflect.get(FIRST_STATE, name) });
      next.jobs = this.endJob(name, next.jobs);
    }
    this.state = next;
    for (const watcher of this.watchers) watcher();
  }

  /**
   * Makes changes that the address holds, and that Undo and Back take back.
   * @param {Partial<State>} changes
   * @param {{ amends?: boolean, canWait?: boolean }} options If they amend the last change, the two are
   *   taken back as one.
   */
  go(changes, { amends = false, canWait = false } = {}) {
    const before = writeAddress(this.state);
    this.set(this.withHistory(changes, amends));
    const address = writeAddress(this.state);
    if (address !== before) this.addressBar.write(address, { isNew: !amends, canWait });
  }

  /**
   * @param {Partial<State>} changes
   * @param {boolean} amends
   * @returns {Partial<State>}
   */
  withHistory(changes, amends) {
    const { position, past } = this.state;
    if (JSON.stringify(changes.position ?? position) === JSON.stringify(position)) {
      return { ...changes, position };
    }
    return amends ? changes : { past: [...past, position], future: [], ...changes };
  }

  undo() {
    const { position, past, future } = this.state;
    if (past.length === 0) return;
    this.go({ position: past.at(-1), past: past.slice(0, -1), future: [position, ...future] });
  }

  redo() {
    const [position, ...future] = this.state.future;
    if (position) this.go({ position, future });
  }

  /** Goes where the address says. A damaged one is left for the reader to mend. */
  follow() {
    try {
      const { solution, ...place } = readAddress(location.hash);
      /** @type {Advice | null} */
      let advice = null;
      if (solution.length > 0) {
        const view = this.engine.view({ ...place.position, shown: solution });
        if (view instanceof Refusal || !view.showsSolution) {
          throw new Refusal("its solution does not solve its board");
        }
        advice = showing("A solution", solution);
      }
      this.set(this.withHistory({ ...place, advice, trouble: "" }, false));
    } catch (error) {
      this.complain(error, "the address is damaged, so the board is as it was: ");
    }
  }

  /**
   * Tells the reader of a refusal. Any other error is a fault of the page, and is thrown on.
   * @param {unknown} error
   * @param {string} preface
   */
  complain(error, preface = "") {
    if (!(error instanceof Refusal)) throw error;
    this.set({ trouble: sentence(preface + error.message) });
  }

  /**
   * Runs a job in place of the one in its lane, and makes the changes that it returns.
   * @param {Lane} lane
   * @param {string | undefined} label For a job that the reader asked for, and may cancel.
   * @param {(job: Job) => Promise<Partial<State>>} work
   * @param {{ amends?: boolean }} options
   */
  async work(lane, label, work, options = {}) {
    const others = this.endJob(lane, this.state.jobs);
    /** @type {Job} */
    const job = new Job(this.engine, (progress) => {
      const { jobs } = this.state;
      if (isLive()) this.set({ jobs: { ...jobs, [lane]: { ...jobs[lane], ...progress } } });
    });
    const isLive = () => this.running.get(lane) === job;
    this.running.set(lane, job);
    this.set({ jobs: { ...others, [lane]: { label } }, ...(label && { trouble: "", note: "" }) });
    try {
      const changes = await work(job);
      if (isLive()) this.go({ ...changes, jobs: this.endJob(lane, this.state.jobs) }, options);
    } catch (error) {
      if (!isLive()) return;
      this.cancel(lane);
      this.complain(error);
    }
  }

  /** @param {Lane} lane */
  cancel(lane) {
    this.set({ jobs: this.endJob(lane, this.state.jobs) });
  }

  /**
   * @param {string} lane
   * @param {State["jobs"]} jobs
   * @returns {State["jobs"]} The others.
   */
  endJob(lane, jobs) {
    this.running.get(lane)?.end();
    if (!this.running.delete(lane)) return jobs;
    return Object.fromEntries(Object.entries(jobs).filter(([name]) => name !== lane));
  }
}

/**
 * @param {string} title
 * @param {number[]} solution
 * @returns {Advice}
 */
function showing(title, solution) {
  const columns = solution.map((square) => (square % solution.length) + 1);
  return { text: `${title}: columns ${columns.join(" ")}.`, solution };
}
