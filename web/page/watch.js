// Watching a search of the board, in the player of `queens trace`.

/**
 * The player tells its own story, so there is a status only where there is no player.
 * @param {Store} store
 * @returns {Status | undefined}
 */
function watchStatus(store) {
  const { position, recording, jobs } = store.state;
  if (recording || jobs.recording) return undefined;
  if (position.rules === "classic") {
    return {
      headline: "",
      text: "No search was recorded.",
      action: ["Record it", () => record(store)],
    };
  }
  const classic = hasMap(position) ? emptyPosition(position.size, "classic") : position;
  return {
    headline: "",
    text: "These methods search by the classic rules.",
    action: ["Use those", () => store.go({ position: { ...classic, rules: "classic" } })],
  };
}

/** @param {Store} store */
function record(store) {
  const { position, method, seed } = store.state;
  store.work("recording", "Recording the search", async (job) => ({
    recording: (await job.ask("trace", { ...position, method, seed })).html,
  }));
}

/** @param {Store} store */
function setUpWatch(store) {
  const menu = byId("method", HTMLSelectElement);
  const part = byId("watch-part", HTMLElement);
  const reseed = html("button", { type: "button" }, "Another seed");
  menu.append(...[...METHODS].map(([value, name]) => html("option", { value }, name)));
  menu.addEventListener("change", () => store.go({ method: menu.value }, { amends: true }));
  reseed.addEventListener("click", () => store.go({ seed: 1 + (freshSeed() % 9999) }));

  store.watch(
    (state) => [state.part, ...onSearch(state)],
    ({ part, position, method, recording }) => {
      menu.value = method;
      if (part === "watch" && position.rules === "classic" && !recording) record(store);
    },
  );

  /** @type {Player | undefined} */
  let player;
  store.watch(
    (state) => [state.recording, isImminent(state, "recording")],
    (state) => {
      player?.close();
      player = undefined;
      if (isImminent(state, "recording")) return;
      const hadFocus = document.activeElement === reseed;
      part.replaceChildren();
      if (!state.recording) return;
      const source = new DOMParser().parseFromString(state.recording, "text/html");
      source.querySelector("h1")?.remove();
      if (state.method === "min-conflicts") source.querySelector(".settings")?.append(reseed);
      part.append(...source.querySelectorAll(".player"));
      if (hadFocus) reseed.focus({ preventScroll: true });
      player = new Player(source, 1, (step, playing) => {
        if (step !== store.state.step) store.go({ step }, { amends: true, canWait: playing });
      });
      if (!state.pace) return;
      player.transport.speed.value = state.pace.speed;
      player.transport.linger.checked = state.pace.lingers;
    },
  );
  part.addEventListener("change", () => {
    const { speed, linger } = player?.transport ?? {};
    if (speed && linger) store.set({ pace: { speed: speed.value, lingers: linger.checked } });
  });
  store.watch(
    ({ recording, part, step }) => [recording, part, step],
    ({ part, step }) => {
      if (!player) return;
      const { transport } = player;
      if (part !== "watch") transport.halt();
      else if (!transport.playing || step !== transport.position) transport.seek(step);
    },
  );
}
