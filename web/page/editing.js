// Changing the board by pointer and by keyboard. What a press does follows from the state alone: in
// Regions it paints the map, and anywhere else it is a move.

/** A finger that rests for so many milliseconds does what a right click does. */
const LONG_PRESS = 450;
/** A press that wanders less than so many pixels is still a tap. */
const TAP_SLOP = 10;

/** @typedef {(position: Position, squares: number[]) => Position} Edit */
/** @typedef {{ clientX: number, clientY: number }} Point */

/**
 * @typedef {object} Gesture
 * @property {number} square Where it began.
 * @property {Point} last
 * @property {Position} before
 * @property {"tap" | "stroke" | "held"} kind
 * @property {boolean} isDown
 */

/** @type {Record<Piece, Piece>} What a tap on a map turns each piece into. */
const NEXT_PIECE = { nothing: "cross", cross: "queen", queen: "nothing" };

/**
 * @param {State} state
 * @returns {boolean}
 */
function isPainting({ part, position }) {
  return part === "regions" && hasMap(position);
}

class Editing {
  /**
   * @param {Store} store
   * @param {Board} board
   */
  constructor(store, board) {
    this.store = store;
    this.board = board;
    /** @type {Gesture | undefined} */
    this.gesture = undefined;
    const { grid } = board;
    grid.addEventListener("keydown", (event) => this.key(event));
    grid.addEventListener("pointerdown", (event) => this.begin(event));
    window.addEventListener("pointermove", (event) => this.extend(event));
    for (const type of ["pointerup", "pointercancel"]) {
      window.addEventListener(type, () => {
        if (this.gesture) this.gesture.isDown = false;
      });
    }
    grid.addEventListener("click", ({ target, detail }) => {
      const square = board.squareOf(target);
      const endsGesture = detail > 0 && this.gesture && this.gesture.kind !== "tap";
      this.gesture = undefined;
      if (square !== undefined && !endsGesture) this.tap(square);
    });
    grid.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      const square = board.squareOf(event.target);
      // Some phones send this for a long press, before or after the timer.
      if (this.gesture?.isDown) this.hold(this.gesture);
      else if (square !== undefined && !this.wasTouched(event)) this.toggle(square, "cross");
    });
  }

  /**
   * @param {MouseEvent} event
   * @returns {boolean} Whether it only ends a long press, as it does on Windows.
   */
  wasTouched(event) {
    return (
      this.gesture?.kind === "held" &&
      event instanceof PointerEvent &&
      event.pointerType === "touch"
    );
  }

  /**
   * @param {number} square
   * @param {Piece} piece
   */
  put(square, piece) {
    this.board.moveCursor(square, true);
    this.store.go({ position: withPiece(this.store.state.position, [square], piece) });
  }

  /**
   * @param {number} square
   * @param {Piece} piece
   */
  toggle(square, piece) {
    this.put(square, pieceAt(this.store.state.position, square) === piece ? "nothing" : piece);
  }

  /** @param {number} square */
  tap(square) {
    const { state } = this.store;
    const { position } = state;
    if (isPainting(state)) this.store.go({ position: this.strokeFrom(square)(position, [square]) });
    else if (hasMap(position)) this.put(square, NEXT_PIECE[pieceAt(position, square)]);
    else this.put(square, pieceAt(position, square) === "nothing" ? "queen" : "nothing");
  }

  /** @param {Gesture} gesture */
  hold(gesture) {
    if (!gesture.isDown || gesture.kind !== "tap" || isPainting(this.store.state)) return;
    gesture.kind = "held";
    this.toggle(gesture.square, "cross");
  }

  /**
   * A stroke paints, or else crosses squares out. One that starts on a cross rubs crosses out.
   * @param {number} first
   * @param {Position} before
   * @returns {Edit}
   */
  strokeFrom(first, before = this.store.state.position) {
    const { state } = this.store;
    if (isPainting(state))
      return (old, squares) => withRegion(old, squares, state.brush % old.size);
    const piece = pieceAt(before, first) === "cross" ? "nothing" : "cross";
    return (old, squares) =>
      withPiece(
        old,
        squares.filter((square) => pieceAt(old, square) !== "queen"),
        piece,
      );
  }

  /** @param {PointerEvent} event */
  begin(event) {
    const square = this.board.squareOf(event.target);
    this.gesture = undefined;
    if (square === undefined || event.button !== 0 || !event.isPrimary) return;
    /** @type {Gesture} */
    const gesture = {
      square,
      last: event,
      before: this.store.state.position,
      kind: "tap",
      isDown: true,
    };
    this.gesture = gesture;
    if (event.pointerType === "mouse") return;
    setTimeout(() => this.gesture === gesture && this.hold(gesture), LONG_PRESS);
  }

  /** @param {PointerEvent} event */
  extend(event) {
    const { gesture, store } = this;
    if (!gesture?.isDown || gesture.kind === "held") return;
    const { position } = store.state;
    const { last, square, before } = gesture;
    const squares = squaresBetween(
      last,
      event,
      this.board.grid.getBoundingClientRect(),
      position.size,
    );
    const length = Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY);
    if (gesture.kind === "tap" && (length < TAP_SLOP || squares.every((it) => it === square)))
      return;
    Object.assign(gesture, { kind: "stroke", last: event });
    const next = this.strokeFrom(square, before)(position, [square, ...squares]);
    store.go({ position: next }, { amends: position !== before });
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const square = this.board.squareOf(event.target);
    if (square === undefined || event.ctrlKey || event.metaKey || event.altKey) return;
    const { state } = this.store;
    const { position } = state;
    const key = event.key.length === 1 ? event.key.toUpperCase() : event.key;
    const next = neighbour(square, position.size, key);
    const region = [...REGION_LETTERS.slice(0, position.size)].indexOf(key);
    if (next !== undefined) this.board.moveCursor(next, true);
    else if (key === "Enter" || key === " ") this.tap(square);
    else if (isPainting(state) && region >= 0) {
      this.store.go({ position: withRegion(position, [square], region) });
    } else if (key === "Q") this.toggle(square, "queen");
    else if (key === "B" || key === "X") this.toggle(square, "cross");
    else if (key === "Delete" || key === "Backspace") this.put(square, "nothing");
    else return;
    event.preventDefault();
  }
}

/**
 * The squares under a straight line. A quick finger is seen only every few squares.
 * @param {Point} from
 * @param {Point} to
 * @param {DOMRect} box The board's.
 * @param {number} size
 * @returns {number[]}
 */
function squaresBetween(from, to, box, size) {
  const side = box.width / size;
  const [across, down] = [to.clientX - from.clientX, to.clientY - from.clientY];
  const samples = Math.ceil((2 * Math.hypot(across, down)) / side);
  const squares = range(samples).flatMap((index) => {
    const part = (index + 1) / samples;
    const column = Math.floor((from.clientX + part * across - box.left) / side);
    const row = Math.floor((from.clientY + part * down - box.top) / side);
    return Math.min(row, column) >= 0 && Math.max(row, column) < size ? [row * size + column] : [];
  });
  return [...new Set(squares)];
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
