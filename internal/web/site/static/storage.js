// What this browser remembers. Its storage may be switched off or full, and
// every page works without it.

/**
 * @param {string} name
 * @returns {unknown} Null if nothing is remembered.
 */
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(`foxfire.${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(`foxfire.${name}`, JSON.stringify(value));
  } catch {
    // It is forgotten.
  }
}
