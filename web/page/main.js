// Loads the library, and joins the parts of the page.

/** @param {Engine} engine */
function startPage(engine) {
  for (const [key, rule] of engine.rules()) RULES.set(key, rule);
  const store = new Store(engine);
  byId("main", HTMLElement).hidden = false;
  setUpTabs(store);
  // The parts that start jobs come before those that draw, which then find the jobs under way.
  setUpSurvey(store);
  setUpWatch(store);
  new Editing(store, new Board(store));
  setUpSettings(store);
  setUpPlay(store);
  setUpSaving(store);
  setUpCheck(store);
  setUpRegions(store);
  setUpCount(store);
  setUpIntake(store);
  setUpStatus(store, {
    play: playStatus,
    watch: watchStatus,
    check: checkStatus,
    regions: regionsStatus,
    count: countStatus,
  });
}

Engine.load().then(startPage, (error) => {
  const needs =
    "This page needs Chrome 108, Firefox 113, Safari 16.4 or later, with WebAssembly on";
  document.body.append(html("p", { class: "notice", role: "alert" }, `${needs} (${error}).`));
});
