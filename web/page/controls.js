// Buttons and fields.

/**
 * @param {string} id
 * @param {() => void} action
 */
function onPress(id, action) {
  const button = byId(id, HTMLButtonElement);
  button.addEventListener("click", () => {
    if (button.getAttribute("aria-disabled") !== "true") action();
  });
}

/**
 * A button that is out of use keeps the focus, so that a keyboard does not lose its place.
 * @param {string} id
 * @param {boolean} isEnabled
 */
function enable(id, isEnabled) {
  byId(id, HTMLButtonElement).setAttribute("aria-disabled", String(!isEnabled));
}

/**
 * Ties a checkbox to a field of the state.
 * @param {Store} store
 * @param {string} id
 * @param {"wantsHeat" | "wantsWarning"} name
 */
function tieCheckbox(store, id, name) {
  const box = byId(id, HTMLInputElement);
  box.addEventListener("change", () => store.set({ [name]: box.checked }));
  store.watch(
    (state) => [state[name]],
    (state) => {
      box.checked = state[name];
    },
  );
}

/**
 * @param {EventTarget | null} target
 * @returns {boolean}
 */
function takesText(target) {
  return target instanceof Element && target.matches("textarea, [type=text], [type=number]");
}

// What has been typed counts before a button does. Safari leaves the focus in the field, so the field
// would not yet have told of its change.
document.addEventListener(
  "click",
  ({ target }) => {
    const field = document.activeElement;
    const isPress = target instanceof Element && target.closest("button");
    if (isPress && field instanceof HTMLInputElement && takesText(field)) field.blur();
  },
  { capture: true },
);
