// Starts tables, for the home page and the Play tab.

import { messageOf, request } from "/static/api.js";
import { find } from "/static/dom.js";
import { sending } from "/static/form.js";
import { keepTicket, playerName, seatPath } from "./tickets.js";
import { PATIENCE, untilLeft } from "./waiting.js";

/**
 * Makes a table and goes to it, or says why not beside the button.
 *
 * @param {HTMLButtonElement} button
 * @param {object} body
 */
export async function startTable(button, body) {
  const problem = find(".site-problem", HTMLElement, button.closest(":has(> .site-problem)") ?? document);
  problem.textContent = "";
  try {
    await sending(find("main", HTMLElement), button, "Starting…", async () => {
      const ticket = await request("POST", "/api/tables", { body, timeout: PATIENCE });
      keepTicket(ticket);
      location.assign(seatPath(ticket));
      await untilLeft();
    });
  } catch (error) {
    problem.textContent = messageOf(error);
  }
}

/** Makes each button with data-learn start a guided game. */
export function offerLessons() {
  for (const button of document.querySelectorAll("button")) {
    const game = button.dataset.learn;
    if (game) button.addEventListener("click", () => startTable(button, { game, mode: "bot", guided: true, name: playerName() }));
  }
}
