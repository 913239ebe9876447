// What the reader brings: a file that is chosen, or anything pasted or dropped, wherever on the page.
// In Check, text is a program's output. Anything else is taken for a map.

const MOST_MEGABYTES = 50;
/** A browser takes seconds to lay out a long text, so one of more characters is kept out of the box. */
const LONGEST_SHOWN = 100_000;

/**
 * @param {Store} store
 * @param {Blob[]} files
 */
function takeFiles(store, files) {
  const [file] = files;
  if (!file) return;
  const name = file instanceof File ? `the file ${quoted(file.name)}` : "the pasted text";
  if (files.length > 1) {
    store.complain(new Refusal(`the page reads one file at a time, not ${files.length}`));
  } else if (file.size > MOST_MEGABYTES * 1e6) {
    const size = `${name} has ${grouped(Math.ceil(file.size / 1e6))} MB`;
    const limit = `the page reads up to ${MOST_MEGABYTES}: the command has no such limit`;
    store.complain(new Refusal(`${size}, and ${limit}`));
  } else if (store.state.part === "check" && !file.type.startsWith("image/")) {
    store.set({ held: { text: file, name } });
    runCheck(store);
  } else {
    readMap(store, file);
  }
}

/**
 * @param {Store} store
 * @param {Event} event
 * @param {DataTransfer | null} data
 */
function receive(store, event, data) {
  if (!data) return;
  const text = data.getData("text");
  // A spreadsheet's cells are pasted with a picture of them, and a picture may come with its name.
  const prefersText = event.type === "paste" && (takesText(event.target) || /[\n\t]/.test(text));
  if (data.files.length > 0 && !(text && prefersText)) takeFiles(store, [...data.files]);
  else if (text.length > (takesText(event.target) ? LONGEST_SHOWN : 0)) {
    takeFiles(store, [new Blob([text])]);
  } else return;
  event.preventDefault();
}

/**
 * A phone has no other way to paste outside a text box.
 * @returns {Promise<Blob>}
 */
async function readClipboard() {
  try {
    const [item] = await navigator.clipboard.read();
    return await item.getType(item.types.find((it) => it.startsWith("image/")) ?? "text/plain");
  } catch {
    throw new Refusal(
      "the browser gave nothing to paste: copy a screenshot first, or press Screenshot",
    );
  }
}

/** @param {Store} store */
function setUpIntake(store) {
  const picker = byId("file", HTMLInputElement);
  for (const id of ["open-answers", "open-screenshot", "open-map"]) {
    onPress(id, () => {
      // A phone then offers its photos first.
      picker.accept = id === "open-screenshot" ? "image/*" : "";
      picker.click();
    });
  }
  picker.addEventListener("change", () => {
    takeFiles(store, [...(picker.files ?? [])]);
    // Or choosing the same file again, once it has changed, would do nothing.
    picker.value = "";
  });
  onPress("paste", () =>
    readClipboard().then(
      (file) => takeFiles(store, [file]),
      (error) => store.complain(error),
    ),
  );
  document.addEventListener("paste", (event) => receive(store, event, event.clipboardData));
  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  document.addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  document.addEventListener("drop", (event) => {
    document.body.classList.remove("dropping");
    receive(store, event, event.dataTransfer);
  });
}
