// Asks before something is given up.

import { html } from "/static/dom.js";

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {string} detail What will be lost.
 * @property {string} no The label of the button that changes nothing, which has the focus.
 * @property {string} yes
 * @property {string} id Names the other button.
 */

/**
 * @param {Question} question
 * @returns {Promise<boolean>}
 */
export function ask({ title, detail, no, yes, id }) {
  // The second half of a double click would answer a question that nobody has read.
  const once = (/** @type {MouseEvent} */ event) => event.detail > 1 && event.preventDefault();
  const dialog = html("dialog", { id: "question", class: "panel", "aria-labelledby": "question-title" },
    html("h2", { id: "question-title" }, title),
    html("p", { class: "soft" }, detail),
    html("form", { method: "dialog", class: "row", onclick: once },
      html("button", { class: "button primary", autofocus: true }, no),
      html("button", { id, class: "button", value: "yes" }, yes)));
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => {
    dialog.remove();
    resolve(dialog.returnValue === "yes");
  }));
}

/** Answers no to a question that has been overtaken. */
export function dropQuestion() {
  const dialog = document.querySelector("#question");
  if (dialog instanceof HTMLDialogElement) dialog.close();
}
