// Maps of regions: generated, painted, or read from a screenshot or from text.

/** As the library's `Screenshot::MAX_PIXELS`. It is tested here before the picture is decoded. */
const MOST_MEGAPIXELS = 50;

/**
 * @param {Store} store
 * @returns {Status}
 */
function regionsStatus(store) {
  const { position, view, brush } = store.state;
  if (!hasMap(position)) {
    const text = "Open, paste or drop its screenshot. Or generate a map, or paint your own.";
    return { headline: "Today's Queens puzzle", text };
  }
  const how = `Tap or drag to paint region ${REGION_LETTERS[brush % position.size]}.`;
  if (view instanceof Refusal) {
    const painted = `${new Set(position.map).size} of ${position.size} regions`;
    return { headline: painted, text: `${how} Choose the next colour below.` };
  }
  const status = standing(store);
  return status.action ? status : { headline: waysOf(store.state), text: how };
}

/**
 * A heat map that was left on would give the new puzzle's answer away.
 * @param {Replies["generate"]} reply
 * @returns {{ position: Position, wantsHeat: boolean }}
 */
function startingOn(reply) {
  return { position: { ...emptyPosition(reply.size, "regions"), ...reply }, wantsHeat: false };
}

/**
 * @param {Store} store
 * @param {{ amends?: boolean, part?: string }} options
 */
function generateMap(store, { amends, ...changes }) {
  const difficulty = byId("difficulty", HTMLSelectElement).value || undefined;
  /** @param {Job} job */
  const generate = async (job) => {
    const request = { size: requireSize(store.state), seed: freshSeed(), difficulty };
    return { ...changes, ...startingOn(await job.ask("generate", request)) };
  };
  store.work("map", "Generating a map", generate, { amends });
}

/**
 * The browser knows a picture by its content, and gives its size without decoding it.
 * @param {Blob} file
 * @returns {Promise<HTMLImageElement | undefined>}
 */
async function asPicture(file) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  await new Promise((settle) => {
    image.onload = settle;
    image.onerror = settle;
  });
  URL.revokeObjectURL(image.src);
  if (image.naturalWidth > 0) return image;
  if (file.type.startsWith("image/")) throw new Refusal("this browser cannot open that picture");
  return undefined;
}

/**
 * @param {Job} job
 * @param {HTMLImageElement} image
 * @returns {Promise<Replies["readScreenshot"]>}
 */
function readScreenshot(job, image) {
  const { naturalWidth: width, naturalHeight: height } = image;
  if (width * height > MOST_MEGAPIXELS * 1e6) {
    throw new Refusal(`the picture has over ${MOST_MEGAPIXELS} megapixels`);
  }
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Refusal("the picture is too large for this browser");
  context.drawImage(image, 0, 0);
  const text = new Blob([context.getImageData(0, 0, width, height).data]);
  return job.ask("readScreenshot", { width, height }, { text });
}

/**
 * Plays the map in a picture or a text. If there is none, the board stays.
 * @param {Store} store
 * @param {Blob} file
 */
function readMap(store, file) {
  store.work("map", "Reading the map", async (job) => {
    const image = await asPicture(file);
    const reading = image ? readScreenshot(job, image) : job.ask("readMap", {}, { text: file });
    const start = startingOn(
      await reading.catch((error) => {
        // The page has no settings for reading a map, so advice about the command's flags is cut.
        if (error instanceof Refusal) error.message = error.message.replace(/[:;] [^:;"]*--.*/, "");
        throw error;
      }),
    );
    const { size, queens, blocked } = start.position;
    const crosses = `${blocked.length} cross${blocked.length === 1 ? "" : "es"}`;
    const pieces = `, with ${counted(queens.length, "queen")} and ${crosses}`;
    const read = `Read a map of size ${size}${queens.length + blocked.length > 0 ? pieces : ""}.`;
    return { ...start, part: "play", note: `${read} Tap for a cross, and again for a queen.` };
  });
}

/** @param {Store} store */
function setUpRegions(store) {
  const box = byId("map", HTMLTextAreaElement);
  const palette = byId("palette", HTMLFieldSetElement);
  onPress("generate", () => generateMap(store, { part: "play" }));
  onPress("blank", () => {
    try {
      store.go({ position: emptyPosition(requireSize(store.state), "regions"), brush: 1 });
    } catch (error) {
      store.complain(error);
    }
  });
  onPress("play-map", () => store.go({ part: "play" }));
  onPress("read-map", () => readMap(store, new Blob([box.value])));
  onPress("write-map", () => {
    const { size, map } = store.state.position;
    const letters = map.map((region) => REGION_LETTERS[region]).join("");
    box.value = letters.replace(new RegExp(`.{${size}}`, "g"), "$&\n");
  });
  palette.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement) store.set({ brush: Number(target.value) });
  });

  store.watch(
    ({ position }) => [position.size, position.colours.join()],
    ({ position }) => {
      const swatches = range(position.size).map((region) => {
        const letter = html("span", {}, REGION_LETTERS[region]);
        letter.style.background = regionTint(position, region);
        return html(
          "label",
          {},
          html("input", { type: "radio", name: "brush", value: region }),
          letter,
        );
      });
      palette.replaceChildren(palette.children[0], ...swatches);
    },
  );
  store.watch(
    ({ position, brush }) => [position, brush],
    ({ position, brush, view }) => {
      palette.disabled = !hasMap(position);
      palette.querySelectorAll("input")[brush % position.size].checked = true;
      enable("write-map", hasMap(position));
      enable("play-map", hasMap(position) && !(view instanceof Refusal));
    },
  );
}
