// Help with the board: a hint, a solution, a random one, and all of them in order.

/** Solutions are fetched so many at a time. */
const BATCH = 16n;

/**
 * @param {Store} store
 * @returns {Status}
 */
function playStatus(store) {
  const { advice, position } = store.state;
  // A hint may need the whole card.
  if (advice?.hint) return { headline: "", text: advice.text, tone: "advice" };
  if (advice) return { ...standing(store), text: advice.text };
  if (!hasMap(position) || outcomeOf(store.state) !== "solved") return standing(store);
  return { ...standing(store), action: ["Another", () => generateMap(store, {})] };
}

/**
 * The position after following the advice, if it is to do something.
 * @param {State} state
 * @returns {Position | undefined}
 */
function advised({ position, advice }) {
  const { solution, hint } = advice ?? {};
  if (solution) return withSolution(position, solution);
  if (!hint || hint.queens.length + hint.crosses.length + hint.wrong.length === 0) return undefined;
  const mended = withPiece(position, hint.wrong, "nothing");
  return withPiece(withPiece(mended, hint.crosses, "cross"), hint.queens, "queen");
}

/**
 * @param {Hint[]} parts
 * @returns {Advice}
 */
function hinting([hint, ...more]) {
  return { text: hint.sentence, hint, more };
}

/**
 * @param {string} title
 * @param {number[] | null | undefined} solution
 * @returns {Advice}
 */
function showingAny(title, solution) {
  return solution ? showing(title, solution) : { text: "This board has no solution." };
}

/**
 * Shows the solution with this number. The number counts at once, so that the next press goes on from it.
 * @param {Store} store
 * @param {bigint} place
 */
function browse(store, place) {
  store.set({ place });
  store.work("advice", `Finding solution ${groupedDigits(place)}`, async (job) => {
    const within = (place - 1n) % BATCH;
    const from = place - 1n - within;
    let { batch } = store.state;
    if (batch?.from !== from) {
      const request = { ...surveyed(store.state), from: String(from), many: Number(BATCH) };
      batch = { from, solutions: (await job.ask("browse", request)).solutions };
    }
    const solution = batch.solutions[Number(within)];
    const count = store.state.survey?.count;
    if (!solution && place > 1n) {
      const reason = count ? `: the board has ${groupedDigits(count)}` : "";
      const note = `There is no solution ${groupedDigits(place)}${reason}.`;
      return { note, place: store.state.advice?.place ?? 0n };
    }
    const title = `Solution ${groupedDigits(place)}${count ? ` of ${groupedDigits(count)}` : ""}`;
    return {
      batch,
      advice: { ...showingAny(title, solution), place },
      place: solution ? place : 0n,
    };
  });
}

/** @param {Store} store */
function setUpPlay(store) {
  /** @type {(label: string, ask: (job: Job) => Promise<Advice>) => void} */
  const advise = (label, ask) =>
    store.work("advice", label, async (job) => ({ advice: await ask(job), place: 0n }));

  onPress("hint", () => {
    const { position, advice } = store.state;
    if (advice?.more?.length) return store.set({ advice: hinting(advice.more) });
    const next = advised(store.state);
    if (next) return store.go({ position: next, advice: null, place: 0n });
    advise("Looking for a hint", async (job) => {
      const parts = await job.ask("hint", {
        ...withoutMoves(position),
        placed: position.queens.filter((square) => !position.given.includes(square)),
        crosses: position.blocked.filter((square) => !position.given.includes(square)),
        colours: nameableColours(position),
      });
      return hinting(parts);
    });
  });
  onPress("solve", () => {
    if (store.state.advice?.solution) return store.set({ advice: null, place: 0n });
    advise("Solving", async (job) =>
      showingAny("A solution", (await job.ask("solve", surveyed(store.state))).solution),
    );
  });
  onPress("random", () =>
    advise("Drawing a solution", async (job) => {
      const request = { ...surveyed(store.state), seed: freshSeed() };
      const { solution, isFair } = await job.ask("random", request);
      const odds = isFair
        ? "each as likely as any other"
        : "though on this board some are likelier";
      return showingAny(`A random solution, ${odds}`, solution);
    }),
  );

  // The arrows go round, once the solutions are counted.
  const last = () => BigInt(store.state.survey?.count ?? 0);
  onPress("next", () => browse(store, store.state.place === last() ? 1n : store.state.place + 1n));
  onPress("previous", () =>
    browse(store, store.state.place > 1n ? store.state.place - 1n : last() || 1n),
  );
  const field = byId("place", HTMLInputElement);
  field.addEventListener("change", () => {
    const digits = field.value.replace(/[\s,]/g, "");
    if (/^0*[1-9]\d{0,36}$/.test(digits)) return browse(store, BigInt(digits));
    const fault = `solutions are numbered from 1, and ${quoted(digits)} is none of them`;
    if (digits) store.complain(new Refusal(fault));
  });

  store.watch(
    ({ position, advice, place }) => [position, advice, place],
    (state) => {
      const { position, advice, place, view } = state;
      field.value = place > 0n ? String(place) : "";
      const follow = advice?.solution ? "Keep" : advice?.more?.length ? "Go on" : "Do it";
      setText("hint", advised(state) ? follow : "Hint");
      setText("solve", advice?.solution ? "Hide" : "Solve");
      for (const id of ["hint", "solve", "random", "previous", "next"]) {
        enable(id, !(view instanceof Refusal));
      }
      byId("warn-choice", HTMLElement).hidden = !hasMap(position);
    },
  );
}
