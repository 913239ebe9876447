// Maps of regions: generated, painted or read from text.

class Regions {
  /**
   * @param {Store} store
   * @param {Editing} editing
   */
  constructor(store, editing) {
    this.store = store;
    this.editing = editing;
    this.lane = new Lane(store.engine);
    this.source = new TextSource("map", () => this.read());
    onPress("generate", () => this.generate(store.position.size));
    onPress("blank", () => {
      store.change(emptyPosition(store.position.size, "regions"));
      editing.takeTool("paint");
      note("Choose a letter under the board, and press or drag on the squares of that region.");
    });
    onPress("play-map", () => {
      editing.takeTool("queen");
      store.open("play");
      byId("play-tab", HTMLElement).focus();
    });
    onPress("read-map", () => this.read());
    onPress("write-map", () => this.write());
    store.watchPuzzle(() => {
      this.lane.drop();
      for (const id of ["play-map", "write-map"]) enable(id, store.position.map.length > 0);
    });
  }

  /**
   * Goes to a map of this size. It is blank until one is generated, and stays so if none can be.
   * @param {number} size
   */
  async begin(size) {
    this.store.change(emptyPosition(size, "regions"));
    const outcome = await this.generate(size, true);
    if (outcome === "refused" || outcome === "cancelled") this.editing.takeTool("paint");
  }

  /**
   * @param {number} size
   * @param {boolean} amends
   * @returns {ReturnType<Lane["run"]>}
   */
  generate(size, amends = false) {
    return this.lane.run("Generating a map", async (job) => {
      this.adopt(await job.ask("generate", { size, seed: freshSeed() }), amends);
    });
  }

  read() {
    this.lane.run("Reading the map", async (job) => {
      this.adopt(await job.ask("readMap", {}, { text: this.source.text() }), false);
    });
  }

  /**
   * @param {Replies["readMap"]} reply
   * @param {boolean} amends
   */
  adopt({ size, map }, amends) {
    this.store.change({ ...emptyPosition(size, "regions"), map }, { amends });
    this.editing.takeTool("queen");
    byId("board", HTMLElement).scrollIntoView({ block: "nearest" });
  }

  write() {
    const { size, map } = this.store.position;
    const letters = map.map((region) => REGION_LETTERS[region]).join("");
    this.source.write(
      range(size)
        .map((row) => `${letters.slice(row * size, (row + 1) * size)}\n`)
        .join(""),
    );
  }
}
