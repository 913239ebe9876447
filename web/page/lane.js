// Work for the workers. Each part of the page has a lane, in which a new job cancels the last.

class Job {
  /**
   * @param {Engine} engine
   * @param {string | undefined} label A job without one is not shown in the tray.
   */
  constructor(engine, label) {
    this.engine = engine;
    this.controller = new AbortController();
    this.row = label === undefined ? undefined : new JobRow(label, () => this.end());
  }

  /**
   * @template {keyof Replies} K
   * @param {K} ask
   * @param {object} fields
   * @param {Partial<Errand>} errand
   * @returns {Promise<Replies[K]>}
   */
  ask(ask, fields, errand = {}) {
    /** @param {number} fraction */
    const onProgress = (fraction) => this.row?.advance(fraction);
    return this.engine.ask(ask, fields, { signal: this.controller.signal, onProgress, ...errand });
  }

  /** Stops whatever of it is still running. */
  end() {
    this.controller.abort();
    this.row?.remove();
  }
}

class Lane {
  /**
   * @param {Engine} engine
   * @param {{ heedsEscape?: boolean }} options
   */
  constructor(engine, { heedsEscape = true } = {}) {
    this.engine = engine;
    /** @type {Job | undefined} */
    this.job = undefined;
    document.addEventListener("keydown", (event) => {
      if (heedsEscape && event.key === "Escape") this.job?.end();
    });
  }

  /**
   * A refusal is told to the reader. A job is "dropped" if the page, not the reader, cancelled it.
   * @param {string | undefined} label
   * @param {(job: Job) => Promise<void>} work
   * @returns {Promise<"done" | "refused" | "cancelled" | "dropped">}
   */
  async run(label, work) {
    this.drop();
    if (label !== undefined) dismiss();
    const job = new Job(this.engine, label);
    this.job = job;
    try {
      await work(job);
      return "done";
    } catch (error) {
      if (job.controller.signal.aborted) return this.job === job ? "cancelled" : "dropped";
      if (!(error instanceof Refusal)) throw error;
      complain(error.message);
      return "refused";
    } finally {
      job.end();
    }
  }

  drop() {
    this.job?.end();
    this.job = undefined;
  }
}

/**
 * A seed that fits the library's 32-bit sizes.
 * @returns {number}
 */
function freshSeed() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
