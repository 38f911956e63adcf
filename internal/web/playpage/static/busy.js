// Holds a page still while the server has yet to answer its form.

/** Milliseconds after which a form stops waiting, and says so. */
export const PATIENCE = 20_000;

/**
 * Disables every control, and has a button say what is being sent.
 *
 * @param {HTMLButtonElement} button
 * @param {string} label
 * @returns {() => void} Puts everything back.
 */
export function holdPage(button, label) {
  const focused = document.activeElement, words = [...button.childNodes];
  const controls = [...document.querySelectorAll("main :is(button, input, select):enabled")];
  for (const control of controls) control.toggleAttribute("disabled", true);
  button.replaceChildren(label);
  const released = new AbortController();
  function release() {
    released.abort();
    for (const control of controls) control.removeAttribute("disabled");
    button.replaceChildren(...words);
    if (focused instanceof HTMLElement) focused.focus();
  }
  // Back may bring this page out again just as it was left.
  addEventListener("pagehide", release, { signal: released.signal });
  return release;
}
