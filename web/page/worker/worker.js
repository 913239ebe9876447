// A worker: it answers one request at a time. Its script is the module's glue followed by this.

/** The milliseconds between reports of progress. */
const PROGRESS_GAP = 100;
let lastProgress = 0;

/** @param {Bulletin} bulletin */
function send(bulletin) {
  postMessage(bulletin);
}

/**
 * The library calls this.
 * @param {number} progress
 */
function reportProgress(progress) {
  if (performance.now() - lastProgress < PROGRESS_GAP) return;
  lastProgress = performance.now();
  send({ progress });
}

/** @param {MessageEvent<Order>} event */
self.onmessage = async ({ data: order }) => {
  try {
    if (!("request" in order)) {
      wasm_bindgen.initSync({ module: order });
      return;
    }
    const text = new Uint8Array((await order.text?.arrayBuffer()) ?? new ArrayBuffer(0));
    send({ reply: wasm_bindgen.answer(order.request, text) });
  } catch (error) {
    if (typeof error === "string") send({ refusal: error });
    else if (error instanceof DOMException) send({ refusal: "the file cannot be read" });
    else send({ crash: String(error) });
  }
};
