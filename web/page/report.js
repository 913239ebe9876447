// The findings of a check, in words and pictures.

/** Of the faults of one board, and of the totals in a text. */
const FAULTS_TOLD = 3;
const TOTALS_TOLD = 40;

/**
 * The verdict, its grounds and the likely cause.
 * @param {Findings} findings
 * @returns {HTMLElement[]}
 */
function summarise(findings) {
  const { verdict, cause, assumption } = findings;
  const title = { ok: "✓ Right", wrong: "✗ Wrong", unchecked: "? Not checked" }[verdict];
  const isOnlyShort = verdict === "wrong" && !hasMistake(findings);
  const lines = [html("p", { class: `verdict ${verdict}` }, isOnlyShort ? "✗ Incomplete" : title)];
  lines.push(...grounds(findings).map((text) => html("p", {}, text)));
  if (cause)
    lines.push(html("p", { class: "notice" }, html("b", {}, "Likely cause: "), `${cause}.`));
  if (assumption) lines.push(html("p", { class: "aside" }, sentence(assumption)));
  return lines;
}

/**
 * Whether anything is amiss besides solutions that are missing.
 * @param {Findings} findings
 * @returns {boolean}
 */
function hasMistake({ wrongCount, coverage, totals }) {
  const hasWrongTotal = totals.some(({ verdict }) => verdict === "wrong");
  return wrongCount > 0 || (coverage?.repeatedCount ?? 0) > 0 || hasWrongTotal;
}

/**
 * @param {Findings} findings
 * @returns {string[]}
 */
function grounds({ boards, sizes, wrongCount, coverage, totals }) {
  const lines = [];
  if (sizes) {
    const size = sizes[0] === sizes[1] ? `size ${sizes[0]}` : `sizes ${sizes[0]} to ${sizes[1]}`;
    const tally = [`${grouped(boards - wrongCount)} right`, `${grouped(wrongCount)} wrong`];
    lines.push(`${counted(boards, "board")} of ${size}: ${tally.join(", ")}.`);
  }
  if (coverage) {
    const { missingCount, missing, repeatedCount } = coverage;
    const lacking = missingCount ? groupedDigits(missingCount) : `at least ${missing.length}`;
    lines.push(`Of all the solutions: ${lacking} missing, ${grouped(repeatedCount)} repeated.`);
  } else if (boards > 0) {
    lines.push("Missing and repeated boards were not looked for.");
  }
  // The wrong totals go first, so that none is cut for the sake of a right one.
  const ranked = ["wrong", "unchecked", "right"].flatMap((kind) =>
    totals.filter(({ verdict }) => verdict === kind),
  );
  for (const { line, size, value, verdict, count } of ranked.slice(0, TOTALS_TOLD)) {
    const total = `the total ${groupedDigits(value)}${size === null ? "" : ` for size ${size}`}`;
    const finding = {
      right: "is right",
      wrong: count === null ? "is wrong" : `should be ${groupedDigits(count)}`,
      unchecked: size === null ? "names no size" : "would take too long to check: use Count",
    };
    lines.push(`Line ${grouped(line)}: ${total} ${finding[verdict]}.`);
  }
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
function exhibit({ wrong, wrongCount, coverage }, open) {
  /** @type {(board: Exhibit | null, title: string, ...lines: string[]) => HTMLElement} */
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
  const wrongs = wrong.map(({ number, line, faults, faultCount, board }) => {
    const told = faults.slice(0, FAULTS_TOLD).map(sentence);
    if (faultCount > told.length)
      told.push(`And ${counted(faultCount - told.length, "more fault")}.`);
    return item(board, `Board ${grouped(number)}${line ? `, line ${grouped(line)}` : ""}`, ...told);
  });
  const missing = coverage?.missing.map((board, index) => item(board, `Missing ${index + 1}`));
  const repeated = coverage?.repeated.map(({ board, numbers, times }) => {
    const more = times > numbers.length ? " and more" : "";
    return item(board, `${grouped(times)} times`, `As boards ${numbers.join(", ")}${more}.`);
  });
  return [
    ...gallery("Wrong", wrongs, wrongCount),
    ...gallery("Missing", missing ?? [], Number(coverage?.missingCount ?? Infinity)),
    ...gallery("Repeated", repeated ?? [], coverage?.repeatedCount ?? 0),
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
