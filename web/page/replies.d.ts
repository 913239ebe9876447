// What crates/queens-web answers to each request. A square is its place in reading order, from 0, and
// a number that may pass 2^53 is a string.

interface Replies {
  view: View;
  survey: Survey;
  hint:
    | { advice: "place" | "remove" | "remove-first"; square: number }
    | { advice: "solved" | "hopeless"; square?: undefined };
  solve: { solution: number[] | null };
  random: { solution: number[] | null; isFair: boolean };
  browse: { solutions: number[][] };
  picture: { svg: string };
  trace: { html: string };
  check: Findings;
  readMap: { size: number; map: number[] };
  generate: { size: number; map: number[] };
  plan: { seconds: number; hasShards: boolean };
  /** The count if there is one shard in all, and otherwise a journal. */
  count: { count?: string; kernel?: string; journal?: string };
  merge: { count: string };
}

interface View {
  attacked: number[];
  clashes: { from: number; to: number; words: string }[];
  isSolved: boolean;
  showsSolution: boolean;
}

interface Survey {
  count?: string;
  heat?: string[];
  /** The rough time of what was left out. */
  seconds?: number | null;
  isSolvable?: boolean | null;
}

interface Exhibit {
  size: number;
  queens: number[];
  svg: string;
}

interface Findings {
  verdict: "ok" | "wrong" | "unchecked";
  boards: number;
  sizes: [number, number] | null;
  wrongCount: number;
  wrong: {
    number: number;
    line: number | null;
    faults: string[];
    faultCount: number;
    board: Exhibit | null;
  }[];
  totals: {
    line: number;
    size: number | null;
    value: string;
    verdict: "right" | "wrong" | "unchecked";
    count: string | null;
  }[];
  coverage: {
    distinct: number;
    /** Null if only the first few were looked for. */
    missingCount: string | null;
    missing: (Exhibit | null)[];
    repeatedCount: number;
    repeated: { board: Exhibit | null; numbers: number[]; times: number }[];
  } | null;
  cause: string | null;
  assumption: string | null;
}

/** What a worker is sent: the module, and then each request. */
type Order = WebAssembly.Module | { request: string; text?: Blob };
/** What a worker sends back. After a crash it is of no more use. */
type Bulletin = { progress: number } | { reply: string } | { refusal: string } | { crash: string };

/** The script that wasm-bindgen writes for the module. */
declare const wasm_bindgen: {
  (source: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  initSync(source: { module: WebAssembly.Module }): unknown;
  answer(request: string, text: Uint8Array): string;
};
