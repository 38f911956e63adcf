// Reads the controls that site.OptionFields writes.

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
 * Unfolds any field that a form refuses, since the browser cannot point at a hidden one.
 *
 * @param {HTMLFormElement} form
 */
export function revealInvalid(form) {
  form.addEventListener("invalid", ({ target }) => target instanceof Element && target.closest("details")?.setAttribute("open", ""), true);
}
