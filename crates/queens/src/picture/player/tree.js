// The search tree: a node for each queen placed, under the one placed before it. Leaves stand side by
// side in the order in which they came, and each node midway over its leaves so far.

/**
 * Nodes are numbered in the order in which they were placed, so each is followed by those under it.
 * @typedef {object} TreeNode
 * @property {number} placed The position at which the queen was placed.
 * @property {number} removed And the one at which it was taken back, if ever.
 * @property {number} end The number of the first later node that is not under it.
 * @property {number} leaf The number of its first leaf.
 * @property {number} deepest The depth of the deepest node under it.
 */

/**
 * @param {Timeline} timeline
 * @returns {TreeNode[]} The first is the empty board.
 */
function treeNodes(timeline) {
  const never = Number.POSITIVE_INFINITY;
  const nodes = [{ placed: 0, removed: never, end: never, leaf: 0, deepest: 0 }];
  const branch = [nodes[0]];
  for (let now = 1; now <= timeline.length; now++) {
    const [kind, last, top] = [
      timeline.kind(now),
      nodes[nodes.length - 1],
      branch[branch.length - 1],
    ];
    if (kind === "placed") {
      const leaf = last.leaf + Number(last !== top);
      nodes.push({ placed: now, removed: never, end: never, leaf, deepest: branch.length });
      branch.push(nodes[nodes.length - 1]);
    } else if (kind === "removed") {
      branch.pop();
      const parent = branch[branch.length - 1];
      [top.removed, top.end] = [now, nodes.length];
      parent.deepest = Math.max(parent.deepest, top.deepest);
    }
  }
  return nodes;
}

/** In pixels: the room for the levels' numbers, and the most from one leaf to the next. */
const TREE_MARGIN = 24;
const WIDEST_LEAF = 56;
/** A finished branch narrower than this is drawn as one line, which bounds the work of a frame. */
const FINEST_BRANCH = 1.5;

class TreeView {
  /**
   * @param {Timeline} timeline
   * @param {boolean} byRow Whether each level of the tree is one row of the board.
   * @param {(position: number) => void} seek
   */
  constructor(timeline, byRow, seek) {
    this.timeline = timeline;
    this.byRow = byRow;
    this.nodes = treeNodes(timeline);
    this.element = byId("history", SVGSVGElement);
    this.closeUp = byId("close-up", HTMLInputElement);
    const { size } = timeline.recording;
    /** The height of a level, and the width of a node with its label. */
    this.level = Math.min(Math.max(176 / size, 15), 32);
    this.labelled = (byRow ? 17 : 27) * (size > 10 ? 1.3 : 1);
    const levels = byRow ? "A level is a row, and a number a column." : "A label is row,column.";
    setText("history-note", `${levels} × dead end, ◆ solution.`);
    this.element.addEventListener("click", ({ target, detail }) => {
      // The first click of two redraws the tree, and may put another node under the pointer.
      if (detail > 1) return;
      const node = target instanceof Element ? target.closest("[data-position]") : null;
      if (node) seek(Number(node.getAttribute("data-position")));
    });
  }

  /** @param {Frame} frame */
  show({ position, counts, placed }) {
    const { nodes, timeline, level, labelled } = this;
    const { size } = timeline.recording;
    const width = fitDrawing(this.element, level * size + 30);
    const room = width - TREE_MARGIN;
    const latest = counts.placed;
    const leaves = nodes[latest].leaf + 1;
    const shown = this.closeUp.checked
      ? Math.min(leaves, Math.floor(room / (labelled + 3)))
      : leaves;
    const pitch = Math.min((room - labelled) / Math.max(shown - 1, 1), WIDEST_LEAF);
    const [firstShown, middle] = [leaves - shown, leaves - (shown + 1) / 2];
    const y = (/** @type {number} */ depth) => 6 + level * depth;
    const paths = { branches: "", trail: "", "dead-ends": "", successes: "" };
    /** @type {SVGElement[]} */
    const labels = [];

    /** @type {(index: number, depth: number, above: string) => void} */
    const draw = (index, depth, above) => {
      const node = nodes[index];
      const end = Math.min(node.end, latest + 1);
      const [first, last] = [Math.max(node.leaf, firstShown), nodes[end - 1].leaf];
      if (last < first) return;
      const x = (TREE_MARGIN + room / 2 + pitch * ((first + last) / 2 - middle)).toFixed(1);
      const [here, span] = [`${x} ${y(depth)}`, pitch * (last - first + 1)];
      const standing = node.removed > position;
      paths[standing ? "trail" : "branches"] += `M${above || here}L${here}`;
      const hasLabel = depth > 0 && (standing || span > labelled);
      if (hasLabel) labels[standing ? "push" : "unshift"](this.label(node, here, standing));

      if (end > index + 1 && (standing || span >= FINEST_BRANCH)) {
        for (let child = index + 1; child < end; child = nodes[child].end)
          draw(child, depth + 1, here);
        return;
      }
      if (!standing) paths.branches += `V${y(node.deepest)}`;
      const until = Math.min(node.removed, position);
      if (timeline.count("solved", until) > timeline.count("solved", node.placed)) {
        paths.successes += `M${x} ${y(size) + 10}l5 6-5 6-5-6z`;
      } else if (!standing && pitch >= 7) {
        paths["dead-ends"] += `M${here}m-2.5 ${hasLabel ? 12 : 3}l5 5m0-5-5 5`;
      }
    };
    draw(0, 0, "");

    this.element.classList.toggle("dense", pitch < FINEST_BRANCH);
    const levels = range(size).map((row) => [this.byRow ? numbered(row) : row + 1, y(row + 1)]);
    this.element.replaceChildren(
      ...guides(levels, TREE_MARGIN, width),
      ...Object.entries(paths).map(([name, d]) => svg("path", { class: name, d })),
      ...labels,
    );
    const ended = leaves - Number(nodes[latest].removed > position);
    const found = counts.solved - Number(timeline.kind(position) === "solved");
    const figures = [
      `${counted(latest, "queen")} placed so far`,
      counted(ended - found, "dead end"),
      counted(counts.solved, "solution"),
    ];
    const summary = `The search tree: ${figures.join(", ")}. The search is at depth ${placed.length}.`;
    this.element.setAttribute("aria-label", summary);
  }

  /**
   * @param {TreeNode} node
   * @param {string} place
   * @param {boolean} standing Whether the queen is on the board.
   * @returns {SVGElement}
   */
  label(node, place, standing) {
    const [width, height] = [this.labelled, Math.min(this.level - 2, 17)];
    const square = this.timeline.square(node.placed).map(numbered);
    const name = standing ? "node standing" : "node";
    return svg(
      "g",
      { class: name, transform: `translate(${place})`, "data-position": node.placed },
      svg("rect", { x: -width / 2, y: -height / 2, width, height, rx: height / 2 }),
      svg("text", {}, String(this.byRow ? square[1] : square)),
    );
  }
}
