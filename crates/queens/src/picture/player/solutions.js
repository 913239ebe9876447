// The solutions, as small pictures that lead to the steps that found them. One that has been shown
// stays in its place when the search is wound back, so that none moves from under the pointer.

class SolutionsView {
  /**
   * @param {Timeline} timeline
   * @param {(position: number) => void} seek
   */
  constructor(timeline, seek) {
    this.timeline = timeline;
    this.seek = seek;
    this.found = byId("found", HTMLElement);
    this.squares = chequer(timeline.recording.size);
    /** @type {HTMLElement[]} */
    this.thumbnails = [];
    /** How many of them the search has found at the step on show. */
    this.reached = 0;
  }

  /** @param {Frame} frame */
  show({ counts: { solved }, kind }) {
    const { found, thumbnails, reached } = this;
    while (thumbnails.length < solved) {
      thumbnails.push(found.appendChild(this.thumbnail(thumbnails.length)));
    }
    for (let index = Math.min(reached, solved); index < Math.max(reached, solved); index++) {
      thumbnails[index].classList.toggle("ahead", index >= solved);
    }
    this.reached = solved;
    found.querySelector("[aria-current]")?.removeAttribute("aria-current");
    if (kind === "solved") thumbnails[solved - 1].setAttribute("aria-current", "true");
    byId("none-found", HTMLElement).hidden = thumbnails.length > 0;
    if (solved !== reached && solved > 0) this.reveal(thumbnails[solved - 1]);
  }

  /**
   * Scrolls the list, and never the page, to the picture, unless the pointer is on the list.
   * @param {HTMLElement} thumbnail
   */
  reveal({ offsetTop, offsetHeight }) {
    const { scrollTop, clientHeight } = this.found;
    const cut = offsetTop + offsetHeight > scrollTop + clientHeight || offsetTop < scrollTop;
    if (cut && !this.found.matches(":hover")) {
      this.found.scrollTop = offsetTop + offsetHeight - clientHeight;
    }
  }

  /**
   * @param {number} index
   * @returns {HTMLElement}
   */
  thumbnail(index) {
    const position = this.timeline.solved[index];
    const queens = this.timeline.frame(position).queens;
    const side = 100 * queens.length;
    const dots = queens
      .map((column = 0, row) => `M${100 * column + 50} ${100 * row + 50}h1`)
      .join("");
    const picture = svg(
      "svg",
      { viewBox: `0 0 ${side} ${side}`, "aria-hidden": "true" },
      ...this.squares.map((part) => part.cloneNode()),
      svg("path", { class: "dots", d: dots }),
    );
    const label = `Solution ${index + 1}: columns ${queens.map(numbered).join(" ")}`;
    const button = html(
      "button",
      { type: "button", "aria-label": label },
      picture,
      String(index + 1),
    );
    button.addEventListener("click", () => this.seek(position));
    return button;
  }
}
