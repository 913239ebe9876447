// The library, on this thread for what needs no search and on workers for everything else.

/** Why something cannot be done, as a phrase for the reader. */
class Refusal extends Error {}

/** The library calls this, but nothing on this thread is long enough to show progress. */
function reportProgress() {}

/** A worker's memory never shrinks, so one is kept only after a job of at most so many milliseconds. */
const LONGEST_LIGHT_JOB = 1000;
const SPARE_WORKERS = 2;

/**
 * @typedef {object} Errand
 * @property {AbortSignal} signal
 * @property {Blob} [text]
 * @property {(fraction: number) => void} onProgress
 */

class Engine {
  /** @returns {Promise<Engine>} */
  static async load() {
    const packed = atob(byId("module", HTMLScriptElement).text);
    const bytes = new Uint8Array(packed.length);
    for (let at = 0; at < packed.length; at++) bytes[at] = packed.charCodeAt(at);
    const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    const module = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
    await wasm_bindgen({ module_or_path: module });
    return new Engine(module);
  }

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    const scripts = ["glue", "worker"].map((id) => byId(id, HTMLScriptElement).text);
    this.module = module;
    this.script = URL.createObjectURL(new Blob(scripts, { type: "text/javascript" }));
    this.spares = range(SPARE_WORKERS).map(() => this.hire());
  }

  /** @returns {Worker} */
  hire() {
    const worker = new Worker(this.script);
    worker.postMessage(this.module);
    return worker;
  }

  /** @returns {Replies["rules"]} */
  rules() {
    return JSON.parse(wasm_bindgen.answer(JSON.stringify({ ask: "rules" }), new Uint8Array()));
  }

  /**
   * @param {Position & { shown?: number[] }} position
   * @returns {View | Refusal}
   */
  view(position) {
    const request = JSON.stringify({ ...position, ask: "view" });
    try {
      return JSON.parse(wasm_bindgen.answer(request, new Uint8Array()));
    } catch (error) {
      if (typeof error === "string") return new Refusal(error);
      throw error;
    }
  }

  /**
   * Has a worker answer. A busy worker reads no message, so the signal ends it.
   * @template {keyof Replies} K
   * @param {K} ask
   * @param {object} fields
   * @param {Errand} errand
   * @returns {Promise<Replies[K]>}
   */
  ask(ask, fields, { signal, text, onProgress }) {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const worker = this.spares.pop() ?? this.hire();
      const start = performance.now();
      /** @param {boolean} isSound */
      const release = (isSound) => {
        signal.removeEventListener("abort", abort);
        worker.onmessage = null;
        worker.onerror = null;
        const isLight = performance.now() - start < LONGEST_LIGHT_JOB;
        if (isSound && isLight && this.spares.length < SPARE_WORKERS) this.spares.push(worker);
        else worker.terminate();
        if (this.spares.length === 0) this.spares.push(this.hire());
      };
      const abort = () => {
        release(false);
        reject(signal.reason);
      };
      signal.addEventListener("abort", abort);
      worker.onerror = () => {
        release(false);
        reject(new Refusal("this browser would not start a worker"));
      };
      /** @param {MessageEvent<Bulletin>} event */
      worker.onmessage = ({ data }) => {
        if ("progress" in data) return onProgress(data.progress);
        release(!("crash" in data));
        if ("reply" in data) return resolve(JSON.parse(data.reply));
        if ("refusal" in data) return reject(new Refusal(data.refusal));
        reject(new Refusal(`the work stopped, most likely for lack of memory (${data.crash})`));
      };
      worker.postMessage({ request: JSON.stringify({ ...fields, ask }), text });
    });
  }
}
