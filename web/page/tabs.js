// The tabs that choose a part of the page.

/** @param {Store} store */
function setUpTabs(store) {
  for (const [index, part] of PARTS.entries()) {
    const tab = byId(`${part}-tab`, HTMLElement);
    tab.addEventListener("click", ({ detail }) => {
      store.go({ part });
      // After a pointer has chosen a part, the keys are meant for the part and not for the tabs.
      if (detail > 0) byId(`${part}-part`, HTMLElement).focus({ preventScroll: true });
    });
    tab.addEventListener("keydown", (event) => {
      const next = new Map([
        ["ArrowLeft", (index + PARTS.length - 1) % PARTS.length],
        ["ArrowRight", (index + 1) % PARTS.length],
        ["Home", 0],
        ["End", PARTS.length - 1],
      ]).get(event.key);
      if (next === undefined || event.altKey || event.metaKey) return;
      event.preventDefault();
      store.go({ part: PARTS[next] });
      byId(`${PARTS[next]}-tab`, HTMLElement).focus();
    });
  }
  store.watch(
    ({ part }) => [part],
    (state) => {
      const focused = document.activeElement;
      document.body.dataset.part = state.part;
      for (const part of PARTS) {
        const tab = byId(`${part}-tab`, HTMLElement);
        tab.setAttribute("aria-selected", String(part === state.part));
        tab.tabIndex = part === state.part ? 0 : -1;
      }
      for (const element of document.querySelectorAll("[data-parts]")) {
        const parts = element.getAttribute("data-parts")?.split(" ");
        element.toggleAttribute("hidden", !parts?.includes(state.part));
      }
      window.scrollTo(0, 0);
      if (focused?.closest("[hidden]")) byId(`${state.part}-tab`, HTMLElement).focus();
    },
  );
  const { title } = document;
  store.watch(
    ({ jobs, hasNewCount }) => [!jobs.counts, hasNewCount],
    ({ jobs, hasNewCount }) => {
      const sign = byId("count-sign", HTMLElement);
      sign.hidden = !jobs.counts && !hasNewCount;
      sign.className = hasNewCount ? "done" : "running";
      sign.setAttribute("aria-label", hasNewCount ? "finished" : "running");
      document.title = hasNewCount ? `✓ ${title}` : title;
    },
  );
}
