// How the board stands: its clashes, its completions and their heat map.

/** @typedef {{ count: string, squares: string[] }} Heat */

/**
 * Keeps the count and the heat map up with the board. Each has a lane, so neither waits for the other.
 * @param {Store} store
 */
function setUpSurvey(store) {
  tieCheckbox(store, "heat", "wantsHeat");
  tieCheckbox(store, "warn", "wantsWarning");
  /** @type {(lane: "survey" | "heat", label: string, isWanted: (state: State) => boolean) => void} */
  const keepUp = (lane, label, isWanted) =>
    store.watch(
      (state) => [...onSurveyed(state), state.isPatient, isWanted(state)],
      (state) => {
        const { view, isPatient, [lane]: known } = state;
        const isSettled = known && (known.count !== undefined || !isPatient);
        if (view instanceof Refusal || !isWanted(state) || isSettled) return store.cancel(lane);
        store.work(lane, isPatient ? label : undefined, async (job) => {
          if (known?.seconds) job.expect(known.seconds);
          return { [lane]: await job.ask(lane, { ...surveyed(state), patient: isPatient }) };
        });
      },
    );
  keepUp("survey", "Counting", () => true);
  keepUp("heat", "Working out the heat map", ({ wantsHeat }) => wantsHeat);
}

/**
 * The heat map, if it is wanted and known.
 * @param {State} state
 * @returns {Heat | undefined}
 */
function heatOf({ wantsHeat, heat }) {
  const { count, squares } = heat ?? {};
  return wantsHeat && count && count !== "0" && squares ? { count, squares } : undefined;
}

/**
 * @param {State} state
 * @returns {"solved" | "dead-end" | "open"}
 */
function outcomeOf({ view, survey }) {
  if (view instanceof Refusal) return "open";
  if (view.isSolved) return "solved";
  return view.clashes.length > 0 || view.stuck || survey?.count === "0" ? "dead-end" : "open";
}

/**
 * "92 solutions", "4 ways to finish". It is undefined while the count is imminent.
 * @param {State} state
 * @returns {string | undefined}
 */
function waysOf(state) {
  const { count, isSolvable } = state.survey ?? {};
  const isEmpty = surveyed(state).queens.length === 0;
  if (count === "0") return isEmpty ? "No solution" : "No way to finish";
  if (count) {
    return isEmpty ? countedDigits(count, "solution") : `${countedDigits(count, "way")} to finish`;
  }
  if (isSolvable) return isEmpty ? "It has solutions" : "It can be finished";
  if (!state.survey && isImminent(state, "survey")) return undefined;
  return state.jobs.survey ? "Counting…" : "Not counted yet";
}

/**
 * @param {Store} store
 * @returns {Status}
 */
function standing(store) {
  const { state } = store;
  const { position, view, survey, heat, wantsHeat, isPatient } = state;
  if (view instanceof Refusal) {
    return {
      headline: "The map is not finished",
      text: "Finish it in Regions, or generate one there.",
    };
  }
  const placed = `${position.queens.length} of ${counted(position.size, "queen")} placed`;
  const outcome = outcomeOf(state);
  if (outcome === "solved") {
    return { headline: "Solved!", text: `${placed}, and none is under attack.`, tone: "good" };
  }
  if (outcome === "dead-end") {
    const [clash, ...more] = view.clashes;
    const cause = clash?.words ?? view.stuck?.words;
    const isBare = withoutMoves(position).queens.length === position.queens.length;
    const { queens, blocked, given } = surveyed(state);
    const hasMoves = queens.length + blocked.length > given.length;
    const text = [
      cause && sentence(cause),
      more.length > 0 && `${counted(more.length, "more pair")} clash${more[1] ? "" : "es"} too.`,
      !cause && (hasMoves ? "Press Hint for the cause." : "The queens cannot all be placed."),
    ];
    const headline = isBare && survey?.count === "0" ? "No solution" : "No way to finish";
    return { headline, text: text.filter(Boolean).join(" "), tone: "bad" };
  }
  if (keepsSecret(state) && state.part === "play") {
    const several = survey?.count && survey.count !== "1" ? ` This map has ${waysOf(state)}.` : "";
    const rule = "One queen in each row, column and colour, with no two touching.";
    return { headline: placed, text: `${rule} Tap for a cross, and again for a queen.${several}` };
  }

  const headline = waysOf(state);
  const seconds = (wantsHeat && heat?.seconds) || survey?.seconds;
  if (seconds && !isPatient) {
    const work = wantsHeat && heat?.seconds ? "The heat map" : "Counting";
    const text = `${work} would take roughly ${duration(seconds)}.`;
    return { headline, text, action: ["Work it out", () => store.set({ isPatient: true })] };
  }
  const shown = heatOf(state);
  if (shown) {
    const figure = shown.count.length > MOST_HEAT_DIGITS ? "percentage" : "number";
    return { headline, text: `Each square shows the ${figure} of them with a queen on it.` };
  }
  if (position.queens.length > 0 || hasMap(position)) return { headline, text: `${placed}.` };
  const idea = RULES.get(position.rules)?.idea;
  return {
    headline,
    text: `${idea} Tap for a queen, and hold or drag to block. Today's puzzle is under Regions.`,
  };
}
