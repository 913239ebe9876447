// Min-conflicts has no tree. This charts its attacking pairs, move by move.

/** The most boards in the chart, and the fewest that its width is spread over. */
const CHART_BOARDS = { most: 200, least: 12 };
const CHART = { left: 24, top: 10, bottom: 130, height: 142 };

class ChartView {
  /** @param {Timeline} timeline */
  constructor(timeline) {
    this.timeline = timeline;
    this.element = byId("history", SVGSVGElement);
    /** The position of each new board. */
    this.boards = range(timeline.length + 1).filter((position) =>
      ["filled", "moved"].includes(timeline.kind(position)),
    );
    /** @type {number[]} The attacking pairs of those that have been shown. */
    this.pairs = [];
    setText("history-name", "Attacking pairs, move by move");
    setText("history-note", "No move makes the board worse. A dashed line is a fresh start.");
    byId("close-up-choice", HTMLElement).hidden = true;
  }

  /** @param {Frame} frame */
  show({ counts }) {
    const { timeline, boards } = this;
    const { left, top, bottom, height } = CHART;
    const width = fitDrawing(this.element, height);
    const count = counts.filled + counts.moved;
    const first = Math.max(count - CHART_BOARDS.most, 0);
    const pairs = boards.slice(first, count).map((position, index) => {
      this.pairs[first + index] ??= attackingPairs(timeline.placed(position)).length;
      return this.pairs[first + index];
    });
    const tick = Math.ceil(Math.max(...pairs, 4) / 4);
    const pitch = (width - left - 20) / Math.max(pairs.length - 1, CHART_BOARDS.least);
    const x = (/** @type {number} */ index) => left + 8 + index * pitch;
    const y = (/** @type {number} */ value) => bottom - ((bottom - top) * value) / (4 * tick);

    let [trail, restarts] = ["", ""];
    pairs.forEach((value, index) => {
      const fresh = timeline.kind(boards[first + index]) === "filled";
      trail += `${fresh || index === 0 ? "M" : "L"}${x(index)} ${y(value)}`;
      if (fresh && first + index > 0) restarts += `M${x(index)} ${top}V${bottom}`;
    });
    const now = pairs
      .slice(-1)
      .map((value) =>
        svg(
          "g",
          { class: "node standing", transform: `translate(${x(pairs.length - 1)} ${y(value)})` },
          svg("rect", { x: -10, y: -9, width: 20, height: 18, rx: 9 }),
          svg("text", {}, String(value)),
        ),
      );
    this.element.replaceChildren(
      ...guides(
        range(5).map((level) => [level * tick, y(level * tick)]),
        left,
        width,
      ),
      svg("path", { class: "restarts", d: restarts }),
      svg("path", { class: pitch < 6 ? "trail long" : "trail", d: trail }),
      ...now,
    );
    const latest = pairs.slice(-10).join(", ") || "none yet";
    this.element.setAttribute("aria-label", `Attacking pairs on the latest boards: ${latest}`);
  }
}
