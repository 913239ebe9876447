// Writes the page's address, no more often than browsers allow.

/** After a burst of changes, there is one in so many milliseconds. */
const ADDRESS_GAP = 400;
const ADDRESS_BURST = 20;

class AddressBar {
  constructor() {
    /** When the changes so far will have been paid for. */
    this.settled = 0;
    /** @type {number | undefined} */
    this.timer = undefined;
    this.owesEntry = false;
    // The reader has gone elsewhere, so what is still unwritten is out of date.
    window.addEventListener("popstate", () => {
      clearTimeout(this.timer);
      this.owesEntry = false;
    });
  }

  /**
   * Of the addresses that come too fast, the last is written.
   * @param {string} hash
   * @param {Partial<Record<"isNew" | "canWait", boolean>>} options Back returns from one that is new.
   *   One that can wait leaves the burst to the others.
   */
  write(hash, { isNew = false, canWait = false }) {
    clearTimeout(this.timer);
    this.owesEntry = (this.owesEntry || isNew) && hash !== location.hash;
    if (hash === location.hash) return;
    const now = performance.now();
    const wait = this.settled - now - (canWait ? 0 : ADDRESS_BURST * ADDRESS_GAP);
    if (wait > 0) {
      this.timer = setTimeout(() => this.write(hash, { canWait }), wait);
      return;
    }
    this.settled = Math.max(this.settled, now) + ADDRESS_GAP;
    const address = location.href.split("#")[0] + hash;
    try {
      history[this.owesEntry ? "pushState" : "replaceState"](null, "", address);
    } catch {
      // A page in a notebook's frame has no address that it may change.
    }
    this.owesEntry = false;
  }
}
