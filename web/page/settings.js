// The size and the rules, and undo, redo and clear.

/**
 * The size on show. If the field holds no size, then the work that was asked for is refused.
 * @param {State} state
 * @returns {number}
 */
function requireSize({ position, badSize }) {
  return badSize === null ? position.size : parseSize(badSize);
}

/** @param {Store} store */
function setUpSettings(store) {
  const size = byId("size", HTMLInputElement);
  const rules = byId("rules", HTMLSelectElement);
  rules.append(...[...RULES].map(([value, { name }]) => html("option", { value }, name)));
  store.watch(
    ({ position, badSize, past, future }) => [position, badSize, past, future],
    ({ position, badSize, past, future }) => {
      size.value = badSize ?? String(position.size);
      size.setAttribute("aria-invalid", String(badSize !== null));
      rules.value = position.rules;
      for (const id of ["undo", "undo-paint"]) enable(id, past.length > 0);
      enable("redo", future.length > 0);
      enable("clear", position.queens.length + position.blocked.length > position.given.length);
    },
  );

  size.addEventListener("change", () => {
    const { position, part, view } = store.state;
    try {
      const chosen = parseSize(size.value);
      if (chosen === position.size) return store.set({ badSize: null });
      store.go({ position: emptyPosition(chosen, position.rules) });
      const wantsBlank = part === "regions" || view instanceof Refusal;
      if (hasMap(position) && !wantsBlank) generateMap(store, { amends: true });
    } catch (error) {
      store.set({ badSize: size.value });
      store.complain(error);
    }
  });
  rules.addEventListener("change", () => {
    const { position } = store.state;
    const empty = emptyPosition(position.size, rules.value);
    const keepsPieces = !hasMap(position) && !hasMap(empty);
    store.go({ position: keepsPieces ? { ...position, rules: empty.rules } : empty });
    if (hasMap(empty)) generateMap(store, { amends: true });
  });

  for (const id of ["undo", "undo-paint"]) onPress(id, () => store.undo());
  onPress("redo", () => store.redo());
  onPress("clear", () => store.go({ position: withoutMoves(store.state.position) }));
  document.addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
    if (byId("stage", HTMLElement).hidden || (takesText(event.target) && event.target !== size))
      return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) store.redo();
    else store.undo();
  });
}
