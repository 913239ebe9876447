// The controls: playing, pausing, stepping and seeking, by pointer and by keyboard.

/** In steps a second: from one that a class can talk through, to all of n = 8 in a few seconds. */
const SPEEDS = [1, 2, 4, 10, 30, 100, 1000, 5000];
const FIRST_SPEED = 2;
/** A hidden tab gets no frames. Time beyond this many seconds is not caught up on afterwards. */
const LONGEST_FRAME = 0.25;

/** @type {Record<string, string>} The button that each key presses. */
const KEYS = {
  " ": "play",
  k: "play",
  arrowright: "forward",
  arrowleft: "back",
  n: "next-solution",
  p: "previous-solution",
  home: "first",
  end: "last",
};

class Transport {
  /**
   * @param {Timeline} timeline
   * @param {(frame: Frame) => void} show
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
    this.play.addEventListener("click", () =>
      this.request === undefined ? this.start() : this.pause(),
    );
    this.scrub.max = String(timeline.length);
    this.step.max = String(timeline.length);
    this.scrub.addEventListener("input", () => this.seek(this.scrub.valueAsNumber));
    this.step.addEventListener("focus", () => this.pause());
    this.step.addEventListener("change", () => this.seek(this.step.valueAsNumber));
    for (const speed of SPEEDS) {
      const chosen = speed === FIRST_SPEED;
      this.speed.add(new Option(`${counted(speed, "step")}/s`, String(speed), chosen, chosen));
    }
    setText("length", grouped(timeline.length));
    document.addEventListener("keydown", (event) => this.press(event));
  }

  /**
   * Pauses at the step nearest to `position`.
   * @param {number} position
   */
  seek(position) {
    this.pause();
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
    this.show(this.timeline.frame(position));
  }

  start() {
    if (this.position === this.timeline.length) this.moveTo(0);
    this.announce(true);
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
  }

  pause() {
    if (this.request !== undefined) cancelAnimationFrame(this.request);
    this.request = undefined;
    this.announce(false);
  }

  /**
   * Screen readers are told the story only while paused: they could not keep up with the playing.
   * @param {boolean} playing
   */
  announce(playing) {
    this.play.setAttribute("aria-label", playing ? "Pause" : "Play");
    byId("story", HTMLElement).setAttribute("aria-live", playing ? "off" : "polite");
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const { target } = event;
    const key = event.key.toLowerCase();
    // The browser's shortcuts, and keys that the focused control has a use for, are left alone.
    if (event.ctrlKey || event.metaKey || event.altKey || target === this.step) return;
    if (target === this.speed && !/^[a-z+=-]$/.test(key)) return;
    if (key === " " && (target instanceof HTMLButtonElement || target === this.linger)) return;
    if (key === "+" || key === "=" || key === "-") {
      const index = this.speed.selectedIndex + (key === "-" ? -1 : 1);
      if (index in SPEEDS) this.speed.selectedIndex = index;
    } else if (key in KEYS) {
      byId(KEYS[key], HTMLElement).click();
    } else {
      return;
    }
    event.preventDefault();
  }
}
