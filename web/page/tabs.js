// The tabs that choose a part of the page.

/** These need the whole width, so the board is put away. */
const WIDE_PARTS = ["watch", "check"];

/** @param {Store} store */
function setUpTabs(store) {
  for (const [index, part] of PARTS.entries()) {
    const tab = byId(`${part}-tab`, HTMLElement);
    tab.addEventListener("click", () => store.open(part));
    tab.addEventListener("keydown", (event) => {
      const next = new Map([
        ["ArrowLeft", (index + PARTS.length - 1) % PARTS.length],
        ["ArrowRight", (index + 1) % PARTS.length],
        ["Home", 0],
        ["End", PARTS.length - 1],
      ]).get(event.key);
      if (next === undefined || event.altKey || event.metaKey) return;
      event.preventDefault();
      store.open(PARTS[next]);
      byId(`${PARTS[next]}-tab`, HTMLElement).focus();
    });
  }
  store.watch(
    () => store.part,
    () => {
      for (const part of PARTS) {
        const tab = byId(`${part}-tab`, HTMLElement);
        tab.setAttribute("aria-selected", String(part === store.part));
        tab.tabIndex = part === store.part ? 0 : -1;
        byId(part, HTMLElement).hidden = part !== store.part;
      }
      const isWide = WIDE_PARTS.includes(store.part);
      for (const id of ["stage", "keys"]) byId(id, HTMLElement).hidden = isWide;
      byId("standing", HTMLElement).hidden = isWide || store.part === "count";
    },
  );
}
