// The size and the rules, and undo, redo and clear.

/**
 * @param {Store} store
 * @param {(size: number) => void} chooseRegions Called for a board that needs a map.
 */
function setUpSettings(store, chooseRegions) {
  const size = byId("size", HTMLInputElement);
  const rules = byId("rules", HTMLSelectElement);
  rules.append(...[...RULES].map(([value, { name }]) => html("option", { value }, name)));

  const show = () => {
    size.value = String(store.position.size);
    rules.value = store.position.rules;
    setText("rules-idea", RULES.get(rules.value)?.idea ?? "");
    enable("undo", store.past.length > 0);
    enable("redo", store.future.length > 0);
  };
  store.watch(() => store.position, show);

  size.addEventListener("change", () => {
    try {
      const chosen = parseSize(size.value);
      if (chosen === store.position.size) return;
      if (rules.value === "regions") chooseRegions(chosen);
      else store.change(emptyPosition(chosen, rules.value));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      show();
      complain(error.message);
    }
  });
  rules.addEventListener("change", () => {
    if (rules.value === "regions") chooseRegions(store.position.size);
    else store.change({ ...store.position, rules: rules.value, map: [], shown: [] });
  });

  onPress("undo", () => store.undo());
  onPress("redo", () => store.redo());
  onPress("clear", () => store.change({ ...store.position, queens: [], blocked: [], shown: [] }));
  document.addEventListener("keydown", (event) => {
    const isTyping =
      event.target instanceof Element && event.target.matches("textarea, [type=text]");
    const key = event.key.toLowerCase();
    if (isTyping || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
    if (byId("stage", HTMLElement).hidden) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) store.redo();
    else store.undo();
  });
}
