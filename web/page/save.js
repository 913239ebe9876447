// Taking the board away: as the library's picture of it, or as a link.

const PNG_WIDTH = 1200;

/**
 * @param {string} text
 * @returns {string}
 */
function svgAddress(text) {
  return `data:image/svg+xml,${encodeURIComponent(text)}`;
}

/**
 * @param {string} text
 * @returns {Promise<Blob>}
 */
async function toPng(text) {
  const image = new Image();
  image.src = svgAddress(text);
  await image.decode();
  const canvas = document.createElement("canvas");
  canvas.width = PNG_WIDTH;
  canvas.height = Math.round((PNG_WIDTH * image.naturalHeight) / image.naturalWidth);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  /** @type {Blob | null} */
  const png = await new Promise((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Refusal("this browser would not make a PNG: save the picture as SVG");
  return png;
}

/**
 * @param {Blob} file
 * @param {string} name
 */
function download(file, name) {
  const href = URL.createObjectURL(file);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * The link is for someone else to solve, so it holds no moves on a map and no finished answer.
 * @param {State} state
 * @returns {string}
 */
function linkToPuzzle(state) {
  const puzzle = puzzleOf(state.position);
  const position = outcomeOf(state) === "solved" ? withSolution(puzzle, []) : puzzle;
  return new URL(writeAddress({ position }), location.href).href;
}

/** @param {Store} store */
function setUpSaving(store) {
  for (const type of ["svg", "png"]) {
    onPress(`save-${type}`, () =>
      store.work("picture", "Drawing the picture", async (job) => {
        const { state } = store;
        const shown = state.advice?.solution;
        const position = shown ? surveyed(state) : state.position;
        const { svg } = await job.ask("picture", {
          ...position,
          shown,
          heat: heatOf(state)?.squares,
        });
        const name = `queens-${position.size}.${type}`;
        download(
          type === "png" ? await toPng(svg) : new Blob([svg], { type: "image/svg+xml" }),
          name,
        );
        return { note: `Saved as ${name}.` };
      }),
    );
  }
  onPress("copy-link", async () => {
    const link = linkToPuzzle(store.state);
    try {
      await navigator.clipboard.writeText(link);
      store.set({ note: "The link is copied. It holds the puzzle, and no answer." });
    } catch {
      store.set({ note: `This browser lets no page copy. The link is ${link}` });
    }
  });
}
