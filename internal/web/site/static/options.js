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
 * Has a chosen preset fill in the options, and changed options choose the preset that they match.
 *
 * @param {HTMLFormElement} form
 * @param {EventTarget | null} changed
 */
function matchPreset(form, changed) {
  for (const radio of form.querySelectorAll("input[name=preset]")) {
    if (!(radio instanceof HTMLInputElement)) continue;
    const values = Object.entries(JSON.parse(radio.dataset.set ?? "{}"));
    if (radio === changed) {
      for (const [name, value] of values) fill(form.querySelector(`[name="${CSS.escape(PREFIX + name)}"]`), value);
    }
    const chosen = chosenOptions(form);
    radio.checked = (radio === changed || !isPreset(changed)) && values.every(([name, value]) => chosen[name] === value);
  }
}

/** @param {EventTarget | null} target */
function isPreset(target) {
  return target instanceof HTMLInputElement && target.name === "preset";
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
  form.addEventListener("change", ({ target }) => matchPreset(form, target));
  // The browser cannot point at a refused field while it is folded away.
  form.addEventListener("invalid", ({ target }) => target instanceof Element && target.closest("details")?.setAttribute("open", ""), true);
}
