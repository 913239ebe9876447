// What tells of the step in words and figures: its story, the counters, the method's memory, and the
// code with its running line.

class Panels {
  /**
   * @param {Timeline} timeline
   * @param {Method} method
   */
  constructor(timeline, method) {
    this.timeline = timeline;
    this.method = method;
    this.code = method.code(timeline.recording);
    this.memory = byId("memory", HTMLElement);
    this.memory.className = method.layout;
    this.memory.style.setProperty("--size", String(timeline.recording.size));
    setText("memory-note", method.note);
  }

  /**
   * @param {Frame} frame
   * @param {boolean} playing
   */
  show(frame, playing) {
    const { recording, length } = this.timeline;
    const story = byId("story", HTMLElement);
    // Screen readers are told the story only while paused: they could not keep up with the playing.
    story.setAttribute("aria-live", playing ? "off" : "polite");
    story.textContent = this.story(frame, playing);
    story.className = frame.position === length && frame.kind !== "solved" ? "" : frame.kind;

    const counters = this.method
      .counters(frame)
      .map(([name, value]) =>
        html("div", {}, html("dt", {}, name), html("dd", {}, grouped(value))),
      );
    byId("counters", HTMLElement).replaceChildren(...counters);
    const arrays = this.method.arrays(frame, recording);
    this.memory.replaceChildren(...arrays.map((array, index) => this.array(array, index, frame)));
    const lines = this.code.map(([text, ...kinds]) =>
      html("span", kinds.includes(frame.kind) ? { class: "running" } : {}, text),
    );
    byId("code", HTMLElement).replaceChildren(...lines);
  }

  /**
   * @param {Frame} frame
   * @param {boolean} playing
   * @returns {string}
   */
  story(frame, playing) {
    const { recording, length } = this.timeline;
    if (frame.position < length) {
      const story = this.method.story(frame, recording);
      const waiting = frame.kind === "solved" && !playing;
      return waiting ? `${story} Paused at this solution: press play to search on.` : story;
    }
    if (recording.cut) {
      return `The recording is cut here, with ${solutionsFound(frame)} so far. The search itself goes on.`;
    }
    if (length === 0) {
      const row = recording.allowed.indexOf(0);
      return `Row ${numbered(row)} has no free square, so the search is over at once. There is no solution.`;
    }
    return this.method.ending(frame, recording);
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
    const label = `${name}: ${values.filter(Boolean).join(" ") || "none"}`;
    return html(
      "div",
      { class: "array", role: "img", "aria-label": label },
      html("div", { class: "array-name" }, name, html("span", {}, hint ?? "")),
      html("div", { class: "cells" }, ...slots),
    );
  }
}
