// Changes the address without losing the file that its entry in the history holds.

/**
 * Loads another address for the same file.
 *
 * @param {"pushState" | "replaceState"} how
 * @param {string} address
 */
export function reopen(how, address) {
  history[how](history.state, "", address);
  location.reload();
}

let remembering = 0;

/**
 * Browsers limit how often the address may change, and a held key would pass that.
 *
 * @param {number} step
 */
export function rememberStep(step) {
  clearTimeout(remembering);
  remembering = setTimeout(() => history.replaceState(history.state, "", `#${step}`), 300);
}

addEventListener("popstate", () => clearTimeout(remembering));
