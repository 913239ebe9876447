// The controls: playing, pausing, stepping and seeking.

/** In steps a second: from one that a class can talk through, to all of n = 8 in a few seconds. */
const SPEEDS = [1, 2, 4, 10, 30, 100, 1000, 5000];
const FIRST_SPEED = 2;
/** A hidden tab gets no frames. Time beyond this many seconds is not caught up on afterwards. */
const LONGEST_FRAME = 0.25;

class Transport {
  /**
   * @param {Timeline} timeline
   * @param {(frame: Frame, playing: boolean) => void} show
   */
  constructor(timeline, show) {
    this.timeline = timeline;
    this.show = show;
    this.position = 0;
    /** @type {number | undefined} The animation frame that is asked for, while playing. */
    this.request = undefined;

    this.play = byId("play", HTMLButtonElement);
    this.scrub = byId("scrub", HTMLInputElement);
    this.step = byId("step", HTMLInputElement);
    this.speed = byId("speed", HTMLSelectElement);
    this.linger = byId("linger", HTMLInputElement);

    /** @type {Record<string, () => number | undefined>} Where each button leads, if anywhere. */
    this.targets = {
      first: () => 0,
      "previous-solution": () => timeline.solutionBefore(this.position),
      back: () => Math.max(this.position - 1, 0),
      forward: () => Math.min(this.position + 1, timeline.length),
      "next-solution": () => timeline.solutionAfter(this.position),
      last: () => timeline.length,
    };
    for (const [id, target] of Object.entries(this.targets)) {
      byId(id, HTMLElement).addEventListener("click", () => this.seek(target() ?? this.position));
    }
    this.play.addEventListener("click", () => (this.playing ? this.pause() : this.start()));
    this.scrub.max = String(timeline.length);
    this.step.max = String(timeline.length);
    this.scrub.addEventListener("input", () => this.seek(this.scrub.valueAsNumber));
    this.step.addEventListener("focus", () => this.pause());
    this.step.addEventListener("beforeinput", () => this.pause());
    this.step.addEventListener("change", () => this.seek(this.step.valueAsNumber));
    for (const speed of SPEEDS) {
      const chosen = speed === FIRST_SPEED;
      this.speed.add(new Option(`${counted(speed, "step")}/s`, String(speed), chosen, chosen));
    }
    setText("length", grouped(timeline.length));
  }

  get playing() {
    return this.request !== undefined;
  }

  /**
   * Pauses at the step nearest to `position`.
   * @param {number} position
   */
  seek(position) {
    this.halt();
    const whole = Number.isNaN(position) ? this.position : Math.round(position);
    this.moveTo(Math.min(Math.max(whole, 0), this.timeline.length));
  }

  /** @param {number} position */
  moveTo(position) {
    this.position = position;
    this.scrub.value = String(position);
    this.scrub.setAttribute("aria-valuetext", `Step ${position} of ${this.timeline.length}`);
    this.step.value = String(position);
    for (const [id, target] of Object.entries(this.targets)) {
      const idle = (target() ?? position) === position;
      byId(id, HTMLElement).setAttribute("aria-disabled", String(idle));
    }
    this.play.setAttribute("aria-label", this.playing ? "Pause" : "Play");
    this.show(this.timeline.frame(position), this.playing);
  }

  start() {
    let then = performance.now();
    // Steps that are due but not yet taken. The first is due at once, so that the button answers.
    let due = 1;
    const advance = () => {
      const now = performance.now();
      due += Math.min((now - then) / 1000, LONGEST_FRAME) * Number(this.speed.value);
      then = now;
      const solution = this.linger.checked ? this.timeline.solutionAfter(this.position) : undefined;
      const stop = solution ?? this.timeline.length;
      const next = Math.min(this.position + Math.floor(due), stop);
      due %= 1;
      this.request = requestAnimationFrame(advance);
      if (next === stop) this.seek(next);
      else if (next > this.position) this.moveTo(next);
    };
    this.request = requestAnimationFrame(advance);
    this.moveTo(this.position === this.timeline.length ? 0 : this.position);
  }

  halt() {
    if (this.request !== undefined) cancelAnimationFrame(this.request);
    this.request = undefined;
  }

  pause() {
    if (this.playing) this.seek(this.position);
  }

  /** @param {number} notches How many places to go up or down the list of speeds. */
  changeSpeed(notches) {
    const index = this.speed.selectedIndex + notches;
    if (index in SPEEDS) this.speed.selectedIndex = index;
    this.speed.dispatchEvent(new Event("change", { bubbles: true }));
  }
}
