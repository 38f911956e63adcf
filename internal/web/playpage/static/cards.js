// What the cards above the table share: the lobby, the hand-over and the result.

import { html } from "/static/dom.js";

/** @import { Attributes } from "/static/dom.js" */

/** Milliseconds that outlast a double tap. */
const DOUBLE_TAP = 600;

/**
 * Shows a card, unless it already shows the same subject. Focus goes to its
 * heading, never a button, so that a key still held down presses nothing.
 *
 * @param {HTMLElement} card
 * @param {string} subject
 * @param {string} heading
 * @param {() => (Node | false)[]} content
 */
export function present(card, subject, heading, content) {
  if (!card.hidden && card.dataset.subject === subject) return;
  const title = html("h2", { tabindex: -1 }, heading);
  card.dataset.subject = subject;
  card.replaceChildren(title, ...content().filter((part) => part !== false));
  card.hidden = false;
  if (document.querySelector("dialog[open]")) return;
  title.focus({ preventScroll: true });
  scrollTo(0, 0);
}

/**
 * A button that may appear under a finger. It ignores the rest of the double tap
 * that brought it up, which not every browser counts as one.
 *
 * @param {Attributes} attributes
 * @param {string} label
 * @param {() => unknown} action
 */
export function deliberateButton(attributes, label, action) {
  const button = html("button", { ...attributes, disabled: true }, label);
  button.addEventListener("click", (event) => event.detail <= 1 && button.ariaDisabled !== "true" && action());
  setTimeout(() => (button.disabled = false), DOUBLE_TAP);
  return button;
}
