// Watching a search of the board, in the page that `queens trace` writes.

/** @type {[string, string][]} */
const METHODS = [
  ["pairwise", "pairwise: compare with each queen"],
  ["scan", "scan: look along the lines"],
  ["flags", "flags: mark the lines in use"],
  ["bitmask", "bitmask: the lines as bits"],
  ["forward", "forward: strike out squares ahead"],
  ["mrv", "mrv: the tightest row first"],
  ["min-conflicts", "min-conflicts: repair a full board"],
];

/** @param {Store} store */
function setUpWatching(store) {
  const lane = new Lane(store.engine);
  const method = byId("method", HTMLSelectElement);
  const player = byId("player", HTMLElement);
  method.append(...METHODS.map(([value, name]) => html("option", { value }, name)));
  method.value = "bitmask";

  /** @param {string} text */
  const tell = (text) =>
    player.replaceChildren(html("p", { class: "notice", role: "status" }, text));
  const search = async () => {
    lane.drop();
    player.replaceChildren();
    if (store.part !== "watch") return;
    if (store.position.rules !== "classic") {
      return tell("These methods search by the classic rules. Choose those to watch one.");
    }
    const outcome = await lane.run("Recording the search", async (job) => {
      const request = { ...store.position, method: method.value, seed: freshSeed() };
      const srcdoc = (await job.ask("trace", request)).html;
      // A new frame each time, since loading a page into an old one would add a step to Back.
      player.append(html("iframe", { title: "The search", sandbox: "allow-scripts", srcdoc }));
    });
    if (outcome === "cancelled" || outcome === "refused") tell("No search was recorded.");
  };
  method.addEventListener("change", search);
  onPress("watch-again", search);
  store.watch(() => store.part === "watch" && puzzleKey(store.position), search);
}
