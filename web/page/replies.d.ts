// What crates/queens-web answers to each request. A square is its place in reading order, from 0, and
// a number that may pass 2^53 is a string.

interface Replies {
  rules: [key: string, { name: string; idea: string }][];
  view: View;
  /** These two give the rough `seconds` of what was too slow to work out unasked. */
  survey: { count?: string; seconds?: number; isSolvable?: boolean | null };
  heat: { count?: string; seconds?: number; squares?: string[] };
  /** The parts of one hint. The last has the moves to make. */
  hint: Hint[];
  solve: { solution: number[] | null };
  random: { solution: number[] | null; isFair: boolean };
  browse: { solutions: number[][] };
  picture: { svg: string };
  trace: { html: string };
  check: Findings;
  generate: { size: number; map: number[] };
  readMap: Replies["generate"] & { queens: number[]; blocked: number[]; given: number[] };
  readScreenshot: Replies["generate"] & { queens: number[]; blocked: number[]; colours: string[] };
  plan: { seconds: number; hasShards: boolean };
  /** The count if there is one shard in all, and otherwise a journal. */
  count: { count?: string; kernel?: string; journal?: string };
  merge: { count: string };
}

interface View {
  attacked: number[];
  clashes: { from: number; to: number; wraps: boolean; words: string }[];
  /** A row, column or region that has no queen and no square left for one. */
  stuck: { squares: number[]; words: string } | null;
  isSolved: boolean;
  showsSolution: boolean;
}

interface Hint {
  kind: string;
  sentence: string;
  /** The squares that are its reason. */
  causes: number[];
  /** The moves to make, and those to take back. */
  queens: number[];
  crosses: number[];
  wrong: number[];
  /** The moves that it supposes, for the sake of argument, to have been made. */
  supposed: { queens: number[]; crosses: number[] };
}

interface Exhibit {
  size: number;
  queens: number[];
  svg: string;
}

/** What `queens check --json` prints, as far as the page uses it. */
interface CheckReport {
  board_count: string;
  wrong_count: string;
  wrong: {
    board: number;
    line: number | null;
    faults: { message: string }[];
    fault_count: string;
  }[];
  totals?: { line: number; verdict: "right" | "wrong" | "unchecked"; message: string }[];
  /** These four are absent unless missing solutions were looked for. */
  missing?: number[][];
  /** Null if only the first few were looked for. */
  missing_count?: string | null;
  repeated?: { boards: number[] }[];
  repeated_count?: string;
  likely_cause: { message: string } | null;
}

interface Findings {
  report: CheckReport;
  verdict: "ok" | "wrong" | "unchecked";
  /** Whether the verdict rests on the request's board, and not only on its rules. */
  usesBoard: boolean;
  sizes: [number, number] | null;
  assumption: string | null;
  /** The boards in the report's lists of the same names. */
  wrong: (Exhibit | null)[];
  missing: (Exhibit | null)[];
  repeated: (Exhibit | null)[];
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
