// The coach's hints, which are offered only against a bot.

import { request } from "/static/api.js";
import { find, html, percent } from "/static/dom.js";
import { PATIENCE } from "./waiting.js";

/** @import { Table } from "foxfire/table" */
/** @import { State } from "./live.js" */
/** @import { Ticket } from "./tickets.js" */

/**
 * The coach's opinion of a decision, as internal/play/review encodes it.
 *
 * @typedef {object} Advice
 * @property {number} chance The mover's.
 * @property {Choice[]} choices The leading moves, the one to play most often first.
 * @property {boolean} even Whether no move is measurably worse than another.
 * @property {boolean} exact
 * @property {string} method
 * @property {Insight} insight
 *
 * @typedef {{ move: string, chance: number, share: number, reason: string }} Choice
 * @typedef {{ chance: number, data?: unknown }} Insight
 */

const button = find("#hint", HTMLElement);
const advice = find("#advice", HTMLElement);

/** @param {boolean} ready */
function enable(ready) {
  // A disabled button would drop the focus.
  button.setAttribute("aria-disabled", String(!ready));
}

/**
 * Readies the button for a new position.
 *
 * @param {State} state
 */
export function offerHint({ mode, seat, guided, legal, outcome }) {
  button.hidden = mode !== "bot" || seat === null || guided || outcome !== null;
  enable(legal.length > 0);
  advice.hidden = true;
}

/**
 * @param {Ticket} ticket
 * @param {Table<unknown>} table
 * @param {State} state
 * @param {() => boolean} isLocked Whether a move is on its way, which a hint must not seem to change.
 * @param {() => boolean} isCurrent Whether the player still faces the same decision.
 */
export async function giveHint({ id, keys: [token] }, table, state, isLocked, isCurrent) {
  if (button.getAttribute("aria-disabled") === "true") return;
  enable(false);
  advice.hidden = false;
  advice.replaceChildren("The coach is thinking…");
  /** @type {Advice} */
  let hint;
  try {
    hint = await request("GET", `/api/tables/${id}/hint`, { token, timeout: PATIENCE });
  } catch (error) {
    if (!isCurrent()) return;
    enable(true);
    advice.hidden = true;
    throw error;
  }
  if (!isCurrent()) return;
  if (isLocked()) return offerHint(state);
  const choice = drawChoice(hint.choices);
  const chance = hint.exact ? `Your chance against perfect play is ${percent(choice.chance)}.` : `Your chance would be about ${percent(choice.chance)} (an estimate).`;
  const mixed = choice.share < 0.9 ? " The coach mixes its moves here, and drew this one by lot." : "";
  advice.replaceChildren(html("strong", {}, `Hint: ${table.phrase?.(choice.move, state) ?? choice.move}.`), " ", choice.reason, html("small", {}, chance, mixed));
  table.suggest?.(choice.move);
  if (hint.insight.data) table.explain?.(hint.insight.data);
}

/**
 * Always naming the likeliest move would teach a habit, so the page draws one.
 *
 * @param {Choice[]} choices
 */
function drawChoice(choices) {
  let ticket = Math.random() * choices.reduce((sum, { share }) => sum + share, 0);
  return choices.find(({ share }) => (ticket -= share) < 0) ?? choices[0];
}
