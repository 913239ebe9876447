// The card in which the page speaks. Its size is fixed, so a message moves nothing.

/**
 * @typedef {object} Status
 * @property {string} [headline] While it is imminent it is undefined, and the part's last status stays.
 * @property {string} text
 * @property {"good" | "bad" | "advice"} [tone]
 * @property {[label: string, act: () => void]} [action]
 * @property {Progress} [progress]
 */

/** A text of more characters fits a phone's card only in smaller type. */
const LONG_TEXT = 200;

/**
 * The lanes whose jobs each part shows, and Esc cancels. A count is not one for a stray key to end.
 * @type {Record<string, Lane[]>}
 */
const LANES_SHOWN = {
  play: ["map", "advice", "picture", "heat", "survey"],
  watch: ["map", "recording"],
  check: ["map", "findings"],
  regions: ["map", "heat", "survey"],
  count: ["map"],
};

/**
 * @param {Store} store
 * @param {Lane} lane
 */
function giveUp(store, lane) {
  if (lane === "survey" || lane === "heat") store.set({ isPatient: false });
  else store.cancel(lane);
}

/**
 * @param {Store} store
 * @param {Record<string, (store: Store) => Status | undefined>} ofParts
 * @returns {Status | undefined}
 */
function statusOf(store, ofParts) {
  const { part, trouble, note, jobs } = store.state;
  if (trouble) {
    const dismiss = () => store.set({ trouble: "", badSize: null });
    return { headline: "", text: trouble, tone: "bad", action: ["Dismiss", dismiss] };
  }
  const own = ofParts[part](store);
  const lane = LANES_SHOWN[part].find((lane) => jobs[lane]?.label && jobs[lane].isSlow);
  const progress = lane && jobs[lane];
  if (lane && progress) {
    const text = `${progress.label}… ${progress.figures ?? ""}`;
    const headline = own ? own.headline : "";
    return { headline, text, progress, action: ["Cancel", () => giveUp(store, lane)] };
  }
  return own && note ? { ...own, text: note } : own;
}

/**
 * @param {Store} store
 * @param {Record<string, (store: Store) => Status | undefined>} ofParts What each part has to say.
 */
function setUpStatus(store, ofParts) {
  const card = byId("status", HTMLElement);
  const bar = byId("progress", HTMLProgressElement);
  let speaker = "";
  /** @type {(id: string, text?: string) => void} A screen reader repeats what is rewritten. */
  const say = (id, text = "") => {
    if (byId(id, HTMLElement).textContent !== text) setText(id, text);
  };
  onPress("act", () => statusOf(store, ofParts)?.action?.[1]());
  document.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    const { part, jobs } = store.state;
    for (const lane of LANES_SHOWN[part]) if (jobs[lane]?.label) giveUp(store, lane);
  });
  store.watch(
    (state) => [state],
    ({ part, jobs }) => {
      const status = statusOf(store, ofParts);
      card.hidden = !status;
      if (!status) return;
      const { headline, text, tone = "", action, progress } = status;
      card.setAttribute("aria-busy", String(Object.keys(jobs).some((lane) => lane !== "counts")));
      if (headline === undefined && speaker === part) return;
      speaker = part;
      card.dataset.tone = tone;
      byId("said", HTMLElement).setAttribute("aria-live", progress?.fraction ? "off" : "polite");
      say("headline", headline);
      if (byId("note", HTMLElement).textContent !== text) card.scrollTop = 0;
      card.classList.toggle("long", text.length > LONG_TEXT);
      say("note", text);
      const button = byId("act", HTMLElement);
      if (!action && document.activeElement === button) card.focus({ preventScroll: true });
      button.hidden = !action;
      say("act", action?.[0]);
      bar.hidden = !progress;
      if (progress?.fraction === undefined) bar.removeAttribute("value");
      else bar.value = progress.fraction;
    },
  );
}
