// Text that the reader gives: typed, pasted, or in a file that is chosen or dropped.

const MOST_MEGABYTES = 50;
/** A browser takes seconds to lay out a long text, so one of more characters is kept out of the box. */
const LONGEST_SHOWN = 100_000;

class TextSource {
  /**
   * @param {string} id Of the box. The ids of its zone, file input and notice start with it.
   * @param {() => void} use Called when a file or a long paste has come.
   */
  constructor(id, use) {
    this.use = use;
    this.box = byId(id, HTMLTextAreaElement);
    this.notice = byId(`${id}-held`, HTMLElement);
    /** What stands in for the text of the box. @type {Blob | undefined} */
    this.held = undefined;
    this.box.addEventListener("input", () => this.release());
    this.box.addEventListener("paste", (event) => this.receive(event, event.clipboardData));

    const picker = byId(`${id}-file`, HTMLInputElement);
    picker.addEventListener("change", () => {
      this.takeFiles([...(picker.files ?? [])]);
      // Or choosing the same file again, once it has changed, would do nothing.
      picker.value = "";
    });

    const zone = byId(`${id}-zone`, HTMLElement);
    const part = zone.closest("section") ?? zone;
    part.addEventListener("dragover", () => zone.classList.add("dropping"));
    part.addEventListener("dragleave", () => zone.classList.remove("dropping"));
    part.addEventListener("drop", (event) => {
      zone.classList.remove("dropping");
      this.receive(event, event.dataTransfer);
    });
  }

  /** @returns {Blob} */
  text() {
    return this.held ?? new Blob([this.box.value]);
  }

  /** @param {string} text */
  write(text) {
    this.release();
    this.box.value = text;
  }

  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  receive(event, data) {
    if (!data) return;
    // A spreadsheet's cells come with a picture of them, as a file.
    const text = event.type === "drop" && data.files.length > 0 ? "" : data.getData("text");
    if (text.length > LONGEST_SHOWN) this.hold(new Blob([text]), "the pasted text");
    else if (!text && data.files.length > 0) this.takeFiles([...data.files]);
    else return;
    event.preventDefault();
  }

  /** @param {File[]} files */
  takeFiles(files) {
    if (files.length > 1) complain(`the page reads one file at a time, not ${files.length}`);
    else if (files.length === 1) this.hold(files[0], `the file ${quoted(files[0].name)}`);
  }

  /**
   * @param {Blob} text
   * @param {string} name
   */
  hold(text, name) {
    if (text.size > MOST_MEGABYTES * 1e6) {
      const size = `${name} has ${grouped(Math.ceil(text.size / 1e6))} MB`;
      complain(
        `${size}, and the page reads up to ${MOST_MEGABYTES}: the command has no such limit`,
      );
      return;
    }
    this.held = text;
    this.notice.hidden = false;
    this.notice.textContent = `Using ${name}, of ${counted(text.size, "byte")}, until you type in the box.`;
    this.use();
  }

  release() {
    this.held = undefined;
    this.notice.hidden = true;
  }
}

/** A browser leaves the page to show a file that is dropped where nothing takes it. */
function catchStrayFiles() {
  for (const type of /** @type {const} */ (["dragover", "drop"])) {
    window.addEventListener(type, (event) => {
      if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (type === "drop") complain("drop a file on the text box of Check or of Regions");
    });
  }
}
