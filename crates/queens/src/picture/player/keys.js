// The keyboard. A shortcut works wherever the focus is, unless the focused control needs that key.

/** @type {Record<string, string>} The button that each key presses. */
const KEYS = {
  Space: "play",
  K: "play",
  ArrowRight: "forward",
  ArrowLeft: "back",
  N: "next-solution",
  P: "previous-solution",
  Home: "first",
  End: "last",
};
/** @type {Record<string, number>} */
const SPEED_KEYS = { "+": 1, "=": 1, "-": -1 };
const LETTERS_SETTING = "queens-player-letters";

/**
 * @param {KeyboardEvent} event
 * @returns {string} Only a letter or a sign has a name of one character.
 */
function keyName({ key }) {
  if (key === " ") return "Space";
  return key.length === 1 ? key.toUpperCase() : key;
}

class Keys {
  /**
   * @param {Transport} transport
   * @param {AbortSignal} signal Ends the listening.
   */
  constructor(transport, signal) {
    this.transport = transport;
    /** Whether the focus was last moved by the keyboard, and so lies where it is meant to. */
    this.tabbed = false;
    /** Whether the step box is being edited. It then keeps the keys that move its caret. */
    this.editing = false;
    /** Whether the last key pressed was taken as a shortcut. */
    this.taken = false;

    // Speech input types stray letters, so those shortcuts can be turned off (WCAG 2.1.4).
    this.letters = byId("letters", HTMLInputElement);
    this.letters.checked = this.stored() !== "false";
    this.letters.addEventListener("change", () => {
      this.stored(String(this.letters.checked));
      this.advertise();
    });
    this.advertise();

    const point = () => {
      this.tabbed = false;
    };
    document.addEventListener("pointerdown", point, { signal });
    for (const type of ["focus", "pointerdown", "input"]) {
      transport.step.addEventListener(type, () => {
        this.editing = true;
      });
    }
    document.addEventListener("keydown", (event) => this.press(event), { signal });
    // Some browsers press a button when Space comes up.
    document.addEventListener("keyup", (event) => this.taken && event.preventDefault(), { signal });
  }

  /**
   * The setting that the browser keeps, which a page in a frame may not be allowed.
   * @param {string} [value] What to set it to.
   * @returns {string | null}
   */
  stored(value) {
    try {
      if (value) localStorage.setItem(LETTERS_SETTING, value);
      return localStorage.getItem(LETTERS_SETTING);
    } catch {
      return null;
    }
  }

  /**
   * @param {string} key
   * @returns {boolean}
   */
  isOn(key) {
    return key.length > 1 || this.letters.checked;
  }

  advertise() {
    for (const id of Object.values(KEYS)) {
      const keys = Object.keys(KEYS).filter((key) => KEYS[key] === id && this.isOn(key));
      byId(id, HTMLElement).setAttribute("aria-keyshortcuts", keys.join(" "));
    }
  }

  /**
   * @param {string} key
   * @param {EventTarget | null} target
   * @returns {boolean} Whether the focused control has the better claim to the key.
   */
  isClaimed(key, target) {
    if (target === this.transport.step) return this.editing && /^(Arrow|Home|End)/.test(key);
    if (!(target instanceof Element)) return false;
    // The playground has fields of its own.
    if (target.matches("input:not(.player *)")) return true;
    if (key !== "Space" || !this.tabbed) return false;
    // While the search plays, Space on any button pauses it.
    if (target.matches("button:not([role=tab])")) return !this.transport.playing;
    return target.matches("summary, [type=checkbox]");
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const { transport } = this;
    if (transport.play.closest("[hidden]")) return;
    const key = keyName(event);
    if (key === "Tab") this.tabbed = true;
    if (key === "Enter") this.editing = false;
    const plain = !(event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented);
    const known = key in KEYS || key in SPEED_KEYS;
    this.taken = plain && known && this.isOn(key) && !this.isClaimed(key, event.target);
    if (!this.taken) return;
    event.preventDefault();
    // A step that has been typed counts before the shortcut does.
    if (transport.step.valueAsNumber !== transport.position) {
      transport.seek(transport.step.valueAsNumber);
    }
    this.editing = false;
    if (key in SPEED_KEYS) transport.changeSpeed(SPEED_KEYS[key]);
    else byId(KEYS[key], HTMLElement).click();
  }
}
