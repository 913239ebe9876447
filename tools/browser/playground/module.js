// The library as the built page holds it, run here without a browser.

import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

export const PAGE = new URL("../../../web/dist/index.html", import.meta.url);

const source = readFileSync(PAGE, "utf8");
const script = (id) => new RegExp(`<script id="${id}"[^>]*>(.*?)</script>`, "s").exec(source)[1];

/** Every fraction that the library has reported. */
export const progress = [];
const glue = new Function("reportProgress", `${script("glue")}; return wasm_bindgen;`);
const engine = glue((fraction) => progress.push(fraction));
engine.initSync({ module: gunzipSync(Buffer.from(script("module"), "base64")) });

/** The reply to a request. A refusal is `{ refusal }`, and a crash is thrown. */
export function ask(name, fields, text = "") {
  try {
    return JSON.parse(engine.answer(JSON.stringify({ ...fields, ask: name }), Buffer.from(text)));
  } catch (error) {
    if (typeof error === "string") return { refusal: error };
    throw error;
  }
}
