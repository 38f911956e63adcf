// What the illustrated tables share: the backdrop, and one way to move. A player
// chooses, sees the choice on the table, and only then confirms it.
// A table that uses this imports garden.css into its own style sheet.

/** @import { Child } from "./dom.js" */
/** @import { Snapshot } from "foxfire/table" */
import { html } from "./dom.js";
import { autofocus } from "./redraw.js";

/**
 * The night scene that a table stands in.
 *
 * @param {...(Child | Child[])} children
 */
export function garden(...children) {
  const fireflies = Array.from({ length: 6 }, () => html("i"));
  return html("div", { class: "garden" }, html("div", { class: "fireflies", "aria-hidden": "true" }, fireflies), ...children);
}

/**
 * A line about the position or the choice in hand, beside the button that goes on.
 *
 * @param {Child | Child[]} text
 * @param {{ label: string, ready: boolean, autofocus?: boolean } | null} button
 */
export function confirmBar(text, button) {
  // A disabled button would drop the focus, so this one only says that it is.
  const attributes = button && { "aria-disabled": String(!button.ready), "data-autofocus": button.autofocus };
  return html("div", { class: "confirm-bar", "data-key": "bar" },
    html("p", { id: "confirm-text", tabindex: -1, "data-autofocus": !button }, text),
    button && html("button", { type: "button", class: "button primary", "data-key": "confirm", "aria-describedby": "confirm-text", ...attributes }, button.label));
}

/**
 * Calls press with the data-key of each button pressed in root. Inside an element
 * with data-columns the arrow keys move between buttons, and Tab leaves.
 *
 * @param {HTMLElement} root
 * @param {(key: string, byKeyboard: boolean) => void} press
 */
export function listen(root, press) {
  root.addEventListener("click", (event) => {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    if (!button?.dataset.key || button.getAttribute("aria-disabled") === "true") return;
    // The second half of a double tap would land on whatever the first one brought up.
    if (button.dataset.key === "confirm" && event.detail > 1) return;
    press(button.dataset.key, event.detail === 0);
  });
  root.addEventListener("keydown", (event) => {
    // A held Enter would choose and confirm in one breath.
    if (event.key === "Enter" && event.repeat) event.preventDefault();
    if (event.target instanceof HTMLButtonElement) steer(event.target, event);
  });
}

/**
 * @param {HTMLButtonElement} from
 * @param {KeyboardEvent} event
 */
function steer(from, event) {
  const group = from.closest("[data-columns]");
  if (!group || event.altKey || event.ctrlKey || event.metaKey) return;
  const buttons = [...group.querySelectorAll("button")];
  if (event.key === "Tab") {
    for (const button of buttons) button.tabIndex = button === from ? 0 : -1;
    return;
  }
  const columns = Number(group.getAttribute("data-columns"));
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!step) return;
  event.preventDefault();
  let at = buttons.indexOf(from) + step;
  while (buttons[at]?.disabled) at += step;
  buttons[at]?.focus();
}

/**
 * Draws the next step of a game. If the focus was on the confirm bar, it goes to
 * where that step begins; anywhere else, the player put it there, and it stays.
 *
 * @param {HTMLElement} root
 * @param {() => void} draw
 */
export function nextStep(root, draw) {
  const atBar = root.querySelector(".confirm-bar")?.contains(document.activeElement);
  draw();
  if (atBar) autofocus(root);
}

/**
 * Waits for the pieces in root to come to rest. Whatever repeats, like the fireflies, is scenery.
 *
 * @param {HTMLElement} root
 */
export async function settled(root) {
  const moving = root.getAnimations({ subtree: true }).filter((animation) => animation.effect?.getTiming().iterations === 1);
  await Promise.allSettled(moving.map((animation) => animation.finished));
}

/**
 * Moves the focus to the first element in root that matches, if any does.
 *
 * @param {HTMLElement} root
 * @param {string} selector
 */
export function focusOn(root, selector) {
  const element = root.querySelector(selector);
  if (element instanceof HTMLElement) element.focus();
}

/**
 * What to call a seat at the start of a sentence. Two people may look at a
 * finished game together, so then neither is "You".
 *
 * @param {Snapshot<unknown>} snapshot
 * @param {number} seat
 */
export function nameOf(snapshot, seat) {
  const together = snapshot.outcome !== null && !snapshot.players.some((player) => player.bot);
  return seat === snapshot.seat && !together ? "You" : snapshot.players[seat].name;
}

/**
 * A seat's circle or diamond.
 *
 * @param {number} seat
 */
export function seatMark(seat) {
  return html("span", { class: `seat-mark seat-${seat}`, "aria-hidden": "true" });
}

/**
 * "1 spark", "2 sparks".
 *
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
