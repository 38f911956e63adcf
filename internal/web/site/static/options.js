// Reads the controls that site.OptionFields and site.PresetChoices write.

const PREFIX = "set.";

/**
 * The rule options chosen in a form, as a request's "set".
 *
 * @param {HTMLFormElement} form
 */
export function chosenOptions(form) {
  const fields = new FormData(form);
  const keys = [...fields.keys()].filter((key) => key.startsWith(PREFIX));
  return Object.fromEntries(keys.map((key) => [key.slice(PREFIX.length), fields.get(key)]));
}

/**
 * Shows these options, and chooses the preset that they match.
 *
 * @param {HTMLFormElement} form
 * @param {Record<string, unknown>} set
 */
export function fillOptions(form, set) {
  for (const [name, value] of Object.entries(set)) fill(fieldOf(form, name), String(value));
  matchPreset(form);
}

/** @param {HTMLFormElement} form */
function matchPreset(form) {
  for (const radio of form.querySelectorAll("input[name=preset]")) {
    if (radio instanceof HTMLInputElement) radio.checked = Object.entries(setOf(radio)).every(([name, value]) => shown(fieldOf(form, name)) === value);
  }
}

/** @param {HTMLInputElement} preset */
function setOf(preset) {
  return JSON.parse(preset.dataset.set ?? "{}");
}

/**
 * @param {HTMLFormElement} form
 * @param {string} name
 */
function fieldOf(form, name) {
  return form.querySelector(`[name="${CSS.escape(PREFIX + name)}"]`);
}

/**
 * Unlike FormData, this reads a locked form.
 *
 * @param {Element | null} field
 */
function shown(field) {
  if (field instanceof HTMLInputElement && field.type === "checkbox") return String(field.checked);
  return field instanceof HTMLInputElement || field instanceof HTMLSelectElement ? field.value : undefined;
}

/**
 * @param {Element | null} field
 * @param {string} value
 */
function fill(field, value) {
  if (field instanceof HTMLInputElement && field.type === "checkbox") field.checked = value === "true";
  else if (field instanceof HTMLInputElement || field instanceof HTMLSelectElement) field.value = value;
}

/**
 * Brings a form's options to life.
 *
 * @param {HTMLFormElement} form
 */
export function watchOptions(form) {
  form.addEventListener("change", ({ target }) => fillOptions(form, target instanceof HTMLInputElement && target.name === "preset" ? setOf(target) : {}));
  // The browser cannot point at a refused field while it is folded away.
  form.addEventListener("invalid", ({ target }) => target instanceof Element && target.closest("details")?.setAttribute("open", ""), true);
}
