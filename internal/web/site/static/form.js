// What every form does: it holds still while it is being sent, asks before it
// discards anything, and says when a request has failed.

import { messageOf } from "./api.js";
import { html } from "./dom.js";

/**
 * Disables the controls within an element.
 *
 * @param {Element} area
 * @returns {() => void} Enables them again, and gives back the focus.
 */
export function lock(area) {
  const focused = document.activeElement;
  const controls = [...area.querySelectorAll(":is(button, input, select, textarea):not([disabled])")];
  for (const control of controls) control.setAttribute("disabled", "");
  return () => {
    for (const control of controls) control.removeAttribute("disabled");
    if (document.activeElement === document.body && focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  };
}

/**
 * Shows a request as under way, and keeps it from being contradicted until it is answered.
 *
 * @template T
 * @param {Element} area Its controls are locked.
 * @param {Element | null} button Says the words meanwhile.
 * @param {string} words
 * @param {() => Promise<T>} send
 */
export async function sending(area, button, words, send) {
  const label = [...button?.childNodes ?? []];
  const unlock = lock(area);
  button?.replaceChildren(words);
  button?.classList.add("sending");
  try {
    return await send();
  } finally {
    button?.classList.remove("sending");
    button?.replaceChildren(...label);
    unlock();
  }
}

/**
 * Asks before something that cannot be undone. The safe answer has the focus.
 *
 * @param {string} question
 * @param {string} detail
 * @param {string} action Labels the button that goes ahead.
 * @param {string} [keep] Labels the other.
 * @returns {Promise<boolean>}
 */
export function ask(question, detail, action, keep = "Cancel") {
  const dialog = html("dialog", { class: "panel site-question", role: "alertdialog", "aria-labelledby": "question", "aria-describedby": "question-detail" },
    html("h2", { id: "question" }, question),
    html("p", { id: "question-detail" }, detail),
    // The second half of a double click would answer a question that nobody has read.
    html("form", { method: "dialog", class: "row", onclick: (event) => event.detail > 1 && event.preventDefault() },
      html("button", { class: "button", value: "no", autofocus: true }, keep),
      html("button", { class: "button danger", value: "yes" }, action)));
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => {
    dialog.remove();
    resolve(dialog.returnValue === "yes");
  }));
}

/**
 * Stands where the answer to a failed request would have.
 *
 * @param {string} what Says what could not be done, in a sentence.
 * @param {unknown} error
 * @param {() => unknown} retry
 */
export function failure(what, error, retry) {
  const button = html("button", { class: "button", type: "button" }, "Try again");
  const element = html("div", { class: "site-failure" }, html("p", { class: "site-problem", role: "alert" }, what, " ", messageOf(error)), button);
  button.addEventListener("click", () => sending(element, button, "Trying…", async () => retry()));
  return element;
}
