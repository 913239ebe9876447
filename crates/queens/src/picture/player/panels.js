// What stands round the board: the story of the step, the counters, the method's memory, the code
// with its running line, and the solutions found so far.

/**
 * @param {Square} square
 * @returns {string}
 */
function named([row, column]) {
  return `row ${row}, column ${column}`;
}

/**
 * The last step, in words.
 * @param {Frame} frame
 * @param {Recording} recording
 * @returns {string}
 */
function story(frame, recording) {
  const { kind, row, column, queens } = frame;
  const square = named([row, column]);
  const because = () => METHODS[recording.method].because(frame);
  const attacker = refuter(frame, recording);
  if (attacker) {
    const way = attacker[1] === column ? "down its column" : "along a diagonal";
    return `Try ${square}: the queen in row ${attacker[0]} attacks it ${way}. ${because()}`;
  }
  if (kind === "safe") return `Try ${square}: it is safe. ${because()}`;
  if (kind === "solved")
    return `Solution ${grouped(frame.solutions)}: columns ${queens.join(" ")}.`;
  if (kind === "removed") return `Backtrack from ${square}: nothing is left to try below it.`;
  if (kind === "placed") {
    const given = recording.given.some((queen) => queen[0] === row);
    const placed = given ? `Take the given queen in ${square}.` : `Place a queen in ${square}.`;
    if (queens.length === recording.size) return `${placed} Every row has one.`;
    const free =
      recording.method === "bitmask" ? freeMask(frame, recording) : recording.allowed[row + 1];
    return `${placed} ${free ? `On to row ${row + 1}.` : `Row ${row + 1} has no free square.`}`;
  }
  return "Fill the rows from the top, trying the columns from the left. Press play, or step forward.";
}

/**
 * What to say at the last step.
 * @param {Frame} frame
 * @param {Recording} recording
 * @returns {string}
 */
function ending({ solutions }, { cut }) {
  const found = solutions ? counted(solutions, "solution") : "no solution";
  return cut
    ? `The recording is cut here, with ${found} so far. The search itself goes on.`
    : `Row 0 has nothing left to try, so the search is over. It found ${found}.`;
}

class Panels {
  /**
   * @param {Timeline} timeline
   * @param {(position: number) => void} seek
   */
  constructor(timeline, seek) {
    this.timeline = timeline;
    this.seek = seek;
    this.method = METHODS[timeline.recording.method];
    const { size, given, blocked } = timeline.recording;

    this.memory = byId("memory", HTMLElement);
    this.memory.className = this.method.layout;
    this.memory.style.setProperty("--size", String(size));
    setText("memory-note", this.method.note);

    const columns = given.length + blocked.length > 0 ? "allowed[r]" : "range(n)";
    /** @type {Method["code"]} */
    this.code = [
      ["def extend(r):", "start"],
      ["  if r == n: return found()", "solved"],
    ];
    for (const [text, ...kinds] of this.method.code) {
      this.code.push([`  ${text.replace("range(n)", columns)}`, ...kinds]);
    }

    this.found = byId("found", HTMLElement);
    this.squares = chequer(size);
    /** @type {HTMLElement[]} Made when first needed, and kept for when the search comes by again. */
    this.thumbnails = [];
  }

  /** @param {Frame} frame */
  show(frame) {
    const { recording, length } = this.timeline;
    const over = frame.position === length;
    setText("story", (over ? ending : story)(frame, recording));
    byId("story", HTMLElement).className = over ? "" : frame.kind;
    setText("tries", grouped(frame.tries));
    setText("backtracks", grouped(frame.backtracks));
    setText("solutions", grouped(frame.solutions));

    const arrays = this.method.arrays(frame, recording);
    this.memory.replaceChildren(...arrays.map((array, index) => this.array(array, index, frame)));
    const lines = this.code.map(([text, ...kinds]) =>
      html("span", kinds.includes(frame.kind) ? { class: "running" } : {}, text),
    );
    byId("code", HTMLElement).replaceChildren(...lines);
    this.showFound(frame);
  }

  /**
   * One array of the memory, with the cells that the step read.
   * @param {Shown} array
   * @param {number} number
   * @param {Frame} frame
   * @returns {HTMLElement}
   */
  array({ name, hint, values, set, chosen }, number, { kind, looks }) {
    const lists = this.method.layout === "lists";
    const slots = values.map((value, index) => {
      const read = looks.findIndex((cell) => cell[0] === number && cell[1] === index);
      const classes = ["slot"];
      if (set[index]) classes.push("set");
      if (index === chosen) classes.push("chosen");
      if (read >= 0)
        classes.push(kind === "refuted" && read === looks.length - 1 ? "hit" : "looked");
      const heading = lists || number === 0 ? [html("small", {}, String(index))] : [];
      return html("div", { class: classes.join(" ") }, ...heading, html("b", {}, value));
    });
    const label = `${name}: ${values.join(" ")}`;
    return html(
      "div",
      { class: "array", role: "img", "aria-label": label },
      html("div", { class: "array-name" }, name, html("span", {}, hint ?? "")),
      html("div", { class: "cells" }, ...slots),
    );
  }

  /** @param {Frame} frame */
  showFound({ solutions, kind }) {
    const shown = this.found.childElementCount;
    this.found.querySelector("[aria-current]")?.removeAttribute("aria-current");
    for (let index = shown; index > solutions; index--) this.thumbnails[index - 1].remove();
    for (let index = shown; index < solutions; index++) {
      this.thumbnails[index] ??= this.thumbnail(index);
      this.found.append(this.thumbnails[index]);
    }
    if (kind === "solved") this.thumbnails[solutions - 1].setAttribute("aria-current", "true");
    byId("none-found", HTMLElement).hidden = solutions > 0;
    if (solutions > shown) this.found.scrollTop = this.found.scrollHeight;
  }

  /**
   * A small picture of a solution, which leads to the step that found it.
   * @param {number} index
   * @returns {HTMLElement}
   */
  thumbnail(index) {
    const position = this.timeline.solved[index];
    const queens = this.timeline.queens(position);
    const side = 100 * queens.length;
    const dots = queens.map((column, row) => `M${100 * column + 50} ${100 * row + 50}h1`).join("");
    const picture = svg(
      "svg",
      { viewBox: `0 0 ${side} ${side}`, "aria-hidden": "true" },
      ...this.squares.map((part) => part.cloneNode()),
      svg("path", { class: "dots", d: dots }),
    );
    const label = `Solution ${index + 1}: columns ${queens.join(" ")}`;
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
