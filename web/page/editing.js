// Changing the board by pointer and by keyboard, with the tool that is chosen.

/** @typedef {(position: Position, square: number) => Position} Edit */

class Editing {
  /**
   * @param {Store} store
   * @param {Board} board
   */
  constructor(store, board) {
    this.store = store;
    this.board = board;
    /** @type {{ edit: Edit, start: number, before: Position, hasMoved: boolean } | undefined} */
    this.stroke = undefined;
    const { grid } = board;
    grid.addEventListener("click", (event) => this.click(event, chosen("tool")));
    grid.addEventListener("contextmenu", (event) => this.click(event, "block"));
    grid.addEventListener("keydown", (event) => this.key(event));
    grid.addEventListener("pointerdown", (event) => this.beginStroke(event));
    grid.addEventListener("pointermove", (event) => this.extendStroke(event));
    // The click that ends a stroke comes after this, and must still see it.
    for (const type of ["pointerup", "pointercancel"]) {
      window.addEventListener(type, () => {
        const { stroke } = this;
        setTimeout(() => this.endStroke(stroke));
      });
    }
    byId("tools", HTMLElement).addEventListener("change", () => this.showTool());
    store.watch(
      () => store.position.map.length,
      () => this.layOutPalette(),
    );
  }

  layOutPalette() {
    const { size, map } = this.store.position;
    const swatches = range(map.length > 0 ? size : 0).map((region) => {
      const input = html("input", { type: "radio", name: "region", value: region });
      input.toggleAttribute("checked", region === Math.min(1, size - 1));
      const label = html("label", {}, input, REGION_LETTERS[region]);
      label.style.background = regionTint(region);
      return label;
    });
    const palette = byId("palette", HTMLElement);
    palette.replaceChildren(palette.children[0], ...swatches);
    byId("paint-choice", HTMLElement).hidden = map.length === 0;
    if (map.length === 0 && chosen("tool") === "paint") this.takeTool("queen");
    this.showTool();
  }

  /** @param {"queen" | "paint"} tool */
  takeTool(tool) {
    byId(`${tool}-tool`, HTMLInputElement).checked = true;
    this.showTool();
  }

  showTool() {
    byId("palette", HTMLElement).hidden = chosen("tool") !== "paint";
    this.board.grid.classList.toggle("takes-strokes", chosen("tool") !== "queen");
  }

  /**
   * What a tool does when it is first put to this square. A piece that is there is taken away.
   * @param {string} tool
   * @param {number} first
   * @returns {Edit}
   */
  editFor(tool, first) {
    const { queens, blocked } = this.store.position;
    if (tool === "paint") return (old, square) => withRegion(old, square, Number(chosen("region")));
    if (tool === "queen") {
      return (old, square) => withPiece(old, square, queens.includes(first) ? "nothing" : "queen");
    }
    const piece = blocked.includes(first) ? "nothing" : "block";
    return (old, square) =>
      square !== first && queens.includes(square) ? old : withPiece(old, square, piece);
  }

  /**
   * @param {string} tool
   * @param {number} square
   */
  press(tool, square) {
    this.store.change(this.editFor(tool, square)(this.store.position, square));
  }

  /**
   * @param {MouseEvent} event
   * @param {string} tool
   */
  click(event, tool) {
    const square = this.board.squareOf(event.target);
    if (square === undefined || this.stroke?.hasMoved) return;
    event.preventDefault();
    this.board.moveCursor(square, true);
    this.press(tool, square);
  }

  /** @param {PointerEvent} event */
  beginStroke(event) {
    const start = this.board.squareOf(event.target);
    this.stroke = undefined;
    if (start === undefined || event.button !== 0 || chosen("tool") === "queen") return;
    const edit = this.editFor(chosen("tool"), start);
    this.stroke = { edit, start, before: this.store.position, hasMoved: false };
  }

  /** @param {PointerEvent} event */
  extendStroke(event) {
    const { stroke, store } = this;
    const square = this.board.squareOf(document.elementFromPoint(event.clientX, event.clientY));
    if (!stroke || square === undefined || (square === stroke.start && !stroke.hasMoved)) return;
    stroke.hasMoved = true;
    const position = stroke.edit(stroke.edit(store.position, stroke.start), square);
    store.change(position, { amends: store.position !== stroke.before });
  }

  /** @param {Editing["stroke"]} stroke */
  endStroke(stroke) {
    if (this.stroke === stroke) this.stroke = undefined;
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const square = this.board.squareOf(event.target);
    if (square === undefined || event.ctrlKey || event.metaKey || event.altKey) return;
    const { position } = this.store;
    const key = event.key.length === 1 ? event.key.toUpperCase() : event.key;
    const next = neighbour(square, position.size, key);
    const region = [...REGION_LETTERS.slice(0, position.size)].indexOf(key);
    if (next !== undefined) this.board.moveCursor(next, true);
    else if (key === "Enter" || key === " ") this.press(chosen("tool"), square);
    else if (chosen("tool") === "paint" && region >= 0) {
      this.store.change(withRegion(position, square, region));
    } else if (key === "Q") this.press("queen", square);
    else if (key === "B") this.press("block", square);
    else if (key === "Delete" || key === "Backspace") {
      this.store.change(withPiece(position, square, "nothing"));
    } else return;
    event.preventDefault();
  }
}

/**
 * The value of the radio button that is checked.
 * @param {string} name
 * @returns {string}
 */
function chosen(name) {
  return document.querySelector(`input[name="${name}"]:checked`)?.getAttribute("value") ?? "";
}

/**
 * Where a key moves the cursor, if it is one that does.
 * @param {number} square
 * @param {number} size
 * @param {string} key
 * @returns {number | undefined}
 */
function neighbour(square, size, key) {
  const step = new Map([
    ["ArrowUp", [-1, 0]],
    ["ArrowDown", [1, 0]],
    ["ArrowLeft", [0, -1]],
    ["ArrowRight", [0, 1]],
    ["PageUp", [-size, 0]],
    ["PageDown", [size, 0]],
    ["Home", [0, -size]],
    ["End", [0, size]],
  ]).get(key);
  /** @param {number} line */
  const within = (line) => Math.max(0, Math.min(size - 1, line));
  return (
    step && within(Math.floor(square / size) + step[0]) * size + within((square % size) + step[1])
  );
}
