// Reads the recording, says what it is of, and joins the controls to the views.

/** @param {Timeline} timeline */
function introduce({ recording, length }) {
  const { method, cut, conflict, given, blocked } = recording;
  setText("method-name", `The ${method} method`);
  setText("method-idea", METHODS[method].idea);

  setText(
    "cut",
    `The search is longer than this page: it is cut after ${counted(length, "step")}.`,
  );
  byId("cut", HTMLElement).hidden = !cut;
  if (conflict.length > 0) {
    const [first, second] = conflict.map(named);
    const fault = second
      ? `queens in ${first} and in ${second} attack each other`
      : `queen in ${first} is on a blocked square`;
    setText("conflict", `There is no solution: the given ${fault}.`);
    byId("conflict", HTMLElement).hidden = false;
  }

  const key = [];
  if (given.length > 0)
    key.push("A queen on a disc is given, and the dotted squares that it attacks are never tried.");
  if (blocked.length > 0) key.push("Crossed grey squares are blocked.");
  setText("key", key.join(" "));
}

function main() {
  const timeline = new Timeline(JSON.parse(byId("recording", HTMLScriptElement).text));
  introduce(timeline);
  const board = new BoardView(timeline.recording);
  const panels = new Panels(timeline, (position) => transport.seek(position));
  /** @type {Transport} */
  const transport = new Transport(timeline, (frame) => {
    board.show(frame);
    panels.show(frame);
  });
  // An address that ends in #120 opens at step 120.
  const follow = () => transport.seek(Number(location.hash.slice(1)));
  window.addEventListener("hashchange", follow);
  follow();
}

main();
