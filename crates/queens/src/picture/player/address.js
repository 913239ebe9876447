// The step in the page's address: one that ends in #120 opens at step 120, and follows from there.

/** Browsers refuse frequent changes of address. After a burst, there is one in so many milliseconds. */
const ADDRESS_GAP = 400;
const ADDRESS_BURST = 20;

class Address {
  /** @param {(position: number) => void} seek */
  constructor(seek) {
    /** When the changes so far will have been paid for. */
    this.settled = 0;
    /** @type {number | undefined} */
    this.timer = undefined;
    this.follow = () => seek(Number(location.hash.slice(1)));
    window.addEventListener("hashchange", this.follow);
  }

  /**
   * @param {number} position
   * @param {boolean} playing The burst is saved for the steps at which the search stops.
   */
  write(position, playing) {
    clearTimeout(this.timer);
    const hash = position > 0 ? `#${position}` : "";
    if (hash === location.hash) return;
    const now = performance.now();
    const wait = this.settled - now - (playing ? 0 : ADDRESS_BURST * ADDRESS_GAP);
    if (wait > 0) {
      this.timer = setTimeout(() => this.write(position, playing), wait);
      return;
    }
    this.settled = Math.max(this.settled, now) + ADDRESS_GAP;
    try {
      history.replaceState(null, "", location.href.split("#")[0] + hash);
    } catch {
      // A page in a notebook's frame has no address that it may change.
    }
  }
}
