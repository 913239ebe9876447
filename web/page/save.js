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
  note(`Saved as ${name}.`);
}

/**
 * @param {Store} store
 * @param {Standing} standing
 */
function setUpSaving(store, standing) {
  const lane = new Lane(store.engine);
  for (const type of ["svg", "png"]) {
    onPress(`save-${type}`, () =>
      lane.run("Drawing the picture", async (job) => {
        const { position } = store;
        const { svg } = await job.ask("picture", { ...position, heat: standing.heat()?.squares });
        const file = type === "png" ? await toPng(svg) : new Blob([svg], { type: "image/svg+xml" });
        download(file, `queens-${position.size}.${type}`);
      }),
    );
  }
  onPress("copy-link", async () => {
    try {
      await navigator.clipboard.writeText(new URL(writeAddress(store), location.href).href);
      note("The link to this board is copied.");
    } catch {
      note("This browser lets no page copy. The address above is the link to this board.");
    }
  });
}
