// The findings of a check, in words and pictures.

/** Of the faults of one board, the totals in a text, and the boards that repeat one solution. */
const FAULTS_TOLD = 3;
const TOTALS_TOLD = 40;
const REPEATS_TOLD = 12;
const GROUNDS_IN_VERDICT = 2;

/** The library's messages name the command's flags. These are the controls that stand for them. */
const CONTROLS_OF_FLAGS = new Map([
  ["--input-format", "the setting Format"],
  ["--input-base", "the setting Numbers from"],
  ["--size", "the setting Board size"],
  ["--mark", "the setting Marks"],
  ["--board", "the board of Play (tick its box)"],
  ["--rules regions", "it to the tab Regions"],
]);

/**
 * @param {string} message In which the reader's own text stands in double quotes.
 * @returns {string}
 */
function namingControls(message) {
  const pattern = /"(?:[^"\\]|\\.)*"|--rules regions|--[a-z-]+/g;
  return message.replace(pattern, (flag) => CONTROLS_OF_FLAGS.get(flag) ?? flag);
}

/**
 * The verdict, with the first of its grounds.
 * @param {Findings} findings
 * @returns {Status}
 */
function verdictOf(findings) {
  const { verdict, report } = findings;
  const text = grounds(findings).slice(0, GROUNDS_IN_VERDICT).join(" ");
  if (verdict === "unchecked") return { headline: "? Not checked", text };
  if (verdict === "ok") return { headline: "✓ Right", text, tone: "good" };
  return { headline: hasMistake(report) ? "✗ Wrong" : "✗ Incomplete", text, tone: "bad" };
}

/**
 * The likely cause, and the rest of the grounds.
 * @param {Findings} findings
 * @returns {HTMLElement[]}
 */
function particulars(findings) {
  const { report, assumption } = findings;
  const cause = report.likely_cause?.message;
  const lines = grounds(findings)
    .slice(GROUNDS_IN_VERDICT)
    .map((text) => html("p", {}, text));
  if (cause) {
    lines.unshift(html("p", { class: "notice" }, html("b", {}, "Likely cause: "), `${cause}.`));
  }
  if (assumption) lines.push(html("p", { class: "aside" }, sentence(namingControls(assumption))));
  return lines;
}

/**
 * Whether anything is amiss besides solutions that are missing.
 * @param {CheckReport} report
 * @returns {boolean}
 */
function hasMistake({ wrong, repeated = [], totals = [] }) {
  const hasWrongTotal = totals.some(({ verdict }) => verdict === "wrong");
  return wrong.length > 0 || repeated.length > 0 || hasWrongTotal;
}

/**
 * @param {Findings} findings
 * @returns {string[]}
 */
function grounds({ report, sizes }) {
  const { missing, missing_count, repeated_count, totals = [] } = report;
  const [boards, wrongCount] = [Number(report.board_count), Number(report.wrong_count)];
  const lines = [];
  if (sizes) {
    const size = sizes[0] === sizes[1] ? `size ${sizes[0]}` : `sizes ${sizes[0]} to ${sizes[1]}`;
    const tally = [`${grouped(boards - wrongCount)} right`, `${grouped(wrongCount)} wrong`];
    lines.push(`${counted(boards, "board")} of ${size}: ${tally.join(", ")}.`);
  }
  if (missing) {
    const lacking = missing_count ? groupedDigits(missing_count) : `at least ${missing.length}`;
    const repeats = grouped(Number(repeated_count));
    lines.push(`Of all the solutions: ${lacking} missing, ${repeats} repeated.`);
  } else if (boards > 0) {
    lines.push("Missing and repeated boards were not looked for.");
  }
  // The wrong totals go first, so that none is cut for the sake of a right one.
  const ranked = ["wrong", "unchecked", "right"].flatMap((kind) =>
    totals.filter(({ verdict }) => verdict === kind),
  );
  for (const { line, message } of ranked.slice(0, TOTALS_TOLD))
    lines.push(`Line ${grouped(line)}: ${message}.`);
  if (totals.length > TOTALS_TOLD)
    lines.push(`And ${counted(totals.length - TOTALS_TOLD, "more total")}.`);
  return lines;
}

/**
 * The wrong, the missing and the repeated boards.
 * @param {Findings} findings
 * @param {(board: Exhibit) => void} open
 * @returns {HTMLElement[]}
 */
function exhibit({ report, wrong, missing, repeated }, open) {
  /** @type {(board: Exhibit | null | undefined, title: string, ...lines: string[]) => HTMLElement} */
  const item = (board, title, ...lines) => {
    const words = [html("b", {}, title), ...lines.map((line) => html("p", {}, line))];
    if (!board) return html("li", {}, ...words);
    const alt = `Queens at ${board.queens.map((at) => squareName(at, board.size)).join("; ")}`;
    const button = html(
      "button",
      { type: "button", "aria-label": `Open in Play: ${title}` },
      "Open in Play",
    );
    button.addEventListener("click", () => open(board));
    return html("li", {}, html("img", { src: svgAddress(board.svg), alt }), ...words, button);
  };
  const wrongs = report.wrong.map(({ board, line, faults, fault_count }, index) => {
    const told = faults.slice(0, FAULTS_TOLD).map(({ message }) => sentence(message));
    const more = Number(fault_count) - told.length;
    if (more > 0) told.push(`And ${counted(more, "more fault")}.`);
    const title = `Board ${grouped(board)}${line ? `, line ${grouped(line)}` : ""}`;
    return item(wrong[index], title, ...told);
  });
  const lacking = missing.map((board, index) => item(board, `Missing ${index + 1}`));
  const repeats = (report.repeated ?? []).map(({ boards }, index) => {
    const more = boards.length > REPEATS_TOLD ? " and more" : "";
    const told = `As boards ${boards.slice(0, REPEATS_TOLD).join(", ")}${more}.`;
    return item(repeated[index], `${grouped(boards.length)} times`, told);
  });
  return [
    ...gallery("Wrong", wrongs, Number(report.wrong_count)),
    ...gallery("Missing", lacking, Number(report.missing_count ?? Infinity)),
    ...gallery("Repeated", repeats, Number(report.repeated_count)),
  ];
}

/**
 * @param {string} title
 * @param {HTMLElement[]} items
 * @param {number} all How many there are, shown or not.
 * @returns {HTMLElement[]}
 */
function gallery(title, items, all) {
  if (items.length === 0) return [];
  const heading = all > items.length ? `${title}: the first ${items.length}` : title;
  return [html("h2", {}, heading), html("ul", { class: "exhibits" }, ...items)];
}
