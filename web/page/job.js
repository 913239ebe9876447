// A piece of work for the workers, which tells how far it has come.

/** A job that ends within so many milliseconds is never shown. */
const UNSEEN_WAIT = 200;

class Job {
  /**
   * @param {Engine} engine
   * @param {(progress: Progress) => void} tell
   */
  constructor(engine, tell) {
    this.engine = engine;
    this.tell = tell;
    this.controller = new AbortController();
    this.start = performance.now();
    this.timer = setTimeout(() => tell({ isSlow: true }), UNSEEN_WAIT);
  }

  get seconds() {
    return (performance.now() - this.start) / 1000;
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
    const onProgress = (fraction) => this.advance(fraction);
    return this.engine.ask(ask, fields, { signal: this.controller.signal, onProgress, ...errand });
  }

  /** @param {number} seconds By the library's model, which is of a core faster than most browsers. */
  expect(seconds) {
    this.tell({ figures: `Roughly ${duration(seconds)}, or several times that.` });
  }

  /** @param {number} fraction */
  advance(fraction) {
    // The first steps are too few to go by.
    if (fraction < 0.01 || this.seconds < 1) return this.tell({ fraction });
    const left = duration(Math.ceil((this.seconds * (1 - fraction)) / fraction));
    this.tell({ fraction, figures: `${Math.floor(100 * fraction)}%, about ${left} left.` });
  }

  /** Stops whatever of it is still running. */
  end() {
    clearTimeout(this.timer);
    this.controller.abort();
  }
}

/**
 * Whether an answer may well come before the eye could miss it. Until then the last one stays on show,
 * so that nothing flickers.
 * @param {State} state
 * @param {Lane} lane
 * @returns {boolean}
 */
function isImminent({ jobs }, lane) {
  return jobs[lane] !== undefined && !jobs[lane].isSlow;
}

/**
 * A seed that fits the library's 32-bit sizes.
 * @returns {number}
 */
function freshSeed() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
