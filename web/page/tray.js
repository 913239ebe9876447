// The tray at the foot of the window: a message about what went wrong, and the jobs that are running.

/** @param {string} phrase */
function complain(phrase) {
  byId("trouble", HTMLElement).hidden = false;
  setText("message", sentence(phrase));
}

function dismiss() {
  byId("trouble", HTMLElement).hidden = true;
  setText("message", "");
}

/**
 * @param {string} id
 * @param {() => void} action
 */
function onPress(id, action) {
  const button = byId(id, HTMLButtonElement);
  button.addEventListener("click", () => button.ariaDisabled === "true" || action());
}

/**
 * A button that is out of use keeps the focus, so that a keyboard does not lose its place.
 * @param {string} id
 * @param {boolean} isEnabled
 */
function enable(id, isEnabled) {
  byId(id, HTMLButtonElement).setAttribute("aria-disabled", String(!isEnabled));
}

/** A job that ends within so many milliseconds is never shown. */
const UNSEEN_WAIT = 200;

class JobRow {
  /**
   * @param {string} label
   * @param {() => void} cancel
   */
  constructor(label, cancel) {
    this.start = performance.now();
    this.opener = document.activeElement;
    this.label = label;
    this.words = html("span", { role: "status" });
    this.figures = html("span", { class: "aside" });
    this.bar = html("progress", { "aria-label": label });
    const button = html("button", { type: "button", "aria-label": `Cancel: ${label}` }, "Cancel");
    button.addEventListener("click", cancel);
    const text = html("div", {}, this.words, " ", this.figures, this.bar);
    this.row = html("div", { class: "job" }, text, button);
    this.timer = setTimeout(() => {
      byId("jobs", HTMLElement).append(this.row);
      this.words.textContent = `${label}…`;
    }, UNSEEN_WAIT);
  }

  /** @param {number} seconds By the library's model, which is of a core faster than most browsers. */
  expect(seconds) {
    this.figures.textContent = `roughly ${duration(seconds)}, or several times that`;
  }

  /** @param {number} fraction */
  advance(fraction) {
    const seconds = (performance.now() - this.start) / 1000;
    this.bar.setAttribute("value", String(fraction));
    // The first steps are too few to go by.
    if (fraction < 0.01 || seconds < 1) return;
    const left = duration(Math.ceil((seconds * (1 - fraction)) / fraction));
    this.figures.textContent = `${Math.floor(100 * fraction)}%, about ${left} left`;
  }

  remove() {
    clearTimeout(this.timer);
    const hadFocus = this.row.contains(document.activeElement);
    this.row.remove();
    if (hadFocus && this.opener instanceof HTMLElement) this.opener.focus();
  }
}
